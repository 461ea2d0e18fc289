package dev.shortline.account;

import dev.shortline.platform.http.Problem;

/** A caller, and the credential that it came with. */
record Bearer(Caller caller, long credentialId, CredentialRow.Kind kind) {
    /** For what would let an API key that has leaked outlive its revocation, such as making a key or an admin. */
    Bearer requireSignIn() {
        if (kind != CredentialRow.Kind.SESSION) {
            throw Problem.forbidden("This needs a sign-in token, not an API key.");
        }
        return this;
    }

    Bearer requireAdmin() {
        if (!caller.admin()) {
            throw Problem.forbidden("Only an admin may do this.");
        }
        return this;
    }
}

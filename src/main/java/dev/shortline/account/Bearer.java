package dev.shortline.account;

/** A caller, and the credential that it came with. */
record Bearer(Caller caller, long credentialId, CredentialRow.Kind kind) {}

package dev.shortline.account;

import dev.shortline.platform.http.Problem;
import io.smallrye.common.vertx.ContextLocals;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Tells a resource who sent the request that it is serving. Ask before anything asynchronous. */
@Singleton
public final class Callers {
    private static final String KEY = Bearer.class.getName();

    public Caller current() {
        return bearer().caller();
    }

    /** The caller, who must be an admin. */
    public Caller admin() {
        Caller caller = current();
        if (!caller.admin()) {
            throw Problem.forbidden("Only an admin may do this.");
        }
        return caller;
    }

    /** For what an API key must not do, such as make a key that outlives it. */
    Bearer signedIn() {
        Bearer bearer = bearer();
        if (bearer.kind() != CredentialRow.Kind.SESSION) {
            throw Problem.forbidden("This needs a sign-in token, not an API key.");
        }
        return bearer;
    }

    void enter(Bearer bearer) {
        ContextLocals.put(KEY, bearer);
    }

    static Problem unknown() {
        return Problem.unauthorized(
                "Send a sign-in token or an API key that is still valid, as `Authorization: Bearer <token>`.");
    }

    private static Bearer bearer() {
        Optional<Bearer> bearer = ContextLocals.get(KEY);
        return bearer.orElseThrow(Callers::unknown);
    }
}

package dev.shortline.account;

import dev.shortline.platform.http.Problem;
import io.smallrye.common.vertx.ContextLocals;
import jakarta.inject.Singleton;

/** Tells a resource who sent the request that it is serving. Ask before anything asynchronous. */
@Singleton
public final class Callers {
    private static final String KEY = Bearer.class.getName();

    public Caller current() {
        return bearer().caller();
    }

    /** The caller, who must be an admin. */
    public Caller admin() {
        return bearer().requireAdmin().caller();
    }

    Bearer bearer() {
        return ContextLocals.<Bearer>get(KEY).orElseThrow(Callers::unknown);
    }

    void enter(Bearer bearer) {
        ContextLocals.put(KEY, bearer);
    }

    static Problem unknown() {
        return Problem.unauthorized(
                "Send a sign-in token or an API key that is still valid, as `Authorization: Bearer <token>`.");
    }
}

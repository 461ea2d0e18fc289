package dev.shortline.platform.http;

import io.quarkus.vertx.http.runtime.security.QuarkusHttpUser;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;

/**
 * Shortline authenticates by itself, but Quarkus still prepares for its own authentication to fail. To label such a
 * failure's metrics, it builds a table of all resources for every request that has a handler for it.
 */
final class UnusedAuthentication {
    /** After Quarkus has set the handler, and before it looks for it. */
    private static final int ORDER = -199;

    private UnusedAuthentication() {}

    static void install(@Observes Router router) {
        router.route().order(ORDER).handler(context -> {
            context.remove(QuarkusHttpUser.AUTH_FAILURE_HANDLER);
            context.next();
        });
    }
}

package dev.shortline.platform.http;

import io.quarkus.vertx.http.runtime.RouteConstants;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;

/** Bodies that are read into memory have a far lower limit than the server's own, which is for streamed imports. */
final class BodyLimit {
    private static final long MEBIBYTE = 1 << 20;

    private BodyLimit() {}

    static void install(@Observes Router router) {
        router.route("/api/*")
                .order(RouteConstants.ROUTE_ORDER_UPLOAD_LIMIT + 1)
                .handler(BodyLimit::check);
    }

    private static void check(RoutingContext context) {
        String path = context.normalizedPath();
        if (path.startsWith("/api/v1/imports/")) {
            context.next();
            return;
        }
        long mebibytes = path.equals("/api/v1/links/batch") ? 20 : 1;
        String length = context.request().getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null && Long.parseLong(length) > mebibytes * MEBIBYTE) {
            context.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
            context.request().resume();
            Problems.send(context.response(), Problem.tooLarge("The body may be up to " + mebibytes + " MiB."));
        } else {
            context.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, mebibytes * MEBIBYTE)
                    .next();
        }
    }
}

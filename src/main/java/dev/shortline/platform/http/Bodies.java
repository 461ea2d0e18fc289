package dev.shortline.platform.http;

import io.quarkus.vertx.http.runtime.RouteConstants;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import java.util.regex.Pattern;

/** An import is streamed. Any other body is JSON and is read into memory, so it has a far lower limit. */
public final class Bodies {
    /** Bodies up to this size are parsed on the event loop, and only their number bounds them. */
    static final int SMALL = 16 << 10;

    private static final long MEBIBYTE = 1 << 20;
    private static final Pattern JSON = Pattern.compile("(?i)application/([\\w-]+\\+)?json\\s*(;.*)?");

    private Bodies() {}

    /** On every path, since the REST layer accepts spellings of {@code /api} that the router does not. */
    static void install(@Observes Router router) {
        router.route().order(RouteConstants.ROUTE_ORDER_UPLOAD_LIMIT + 1).handler(Bodies::check);
    }

    /** A body that does not state its length may be as long as its limit. */
    static long bytesInMemory(RoutingContext context) {
        if (isStreamed(context)) {
            return 0;
        }
        String length = context.request().getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null) {
            return Long.parseLong(length);
        }
        return context.request().headers().contains(HttpHeaders.TRANSFER_ENCODING) ? limit(context) : 0;
    }

    private static void check(RoutingContext context) {
        long bytes = bytesInMemory(context);
        String type = context.request().getHeader(HttpHeaders.CONTENT_TYPE);
        // Quarkus's own refusal of a long body would replace the handler that ends the request's Lifetime.
        context.remove(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY);
        if (bytes > limit(context)) {
            refuse(context, tooLarge(context));
        } else if (bytes > 0 && type != null && !JSON.matcher(type).matches()) {
            refuse(context, Problem.ofStatus(415));
        } else {
            context.next();
        }
    }

    private static void refuse(RoutingContext context, Problem problem) {
        giveUpOn(context);
        Problems.send(context.response(), problem);
    }

    static void giveUpOn(RoutingContext context) {
        context.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        discardRest(context.request());
    }

    /** A client that cannot finish sending may never read its answer. */
    public static void discardRest(HttpServerRequest request) {
        if (!request.isEnded()) {
            request.handler(_ -> {}).resume();
        }
    }

    static Problem tooLarge(RoutingContext context) {
        return Problem.tooLarge("The body may be up to " + limit(context) / MEBIBYTE + " MiB.");
    }

    private static boolean isStreamed(RoutingContext context) {
        return context.normalizedPath().startsWith("/api/v1/imports/");
    }

    static long limit(RoutingContext context) {
        return context.normalizedPath().equals("/api/v1/links/batch") ? 20 * MEBIBYTE : MEBIBYTE;
    }
}

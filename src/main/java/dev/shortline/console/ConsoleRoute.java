package dev.shortline.console;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;

/** Serves the console at {@code /app/}. Any path there that is not a file is one of its screens, and gets the page. */
@Singleton
final class ConsoleRoute {
    private static final String ROOT = "/app/";
    private static final String PAGE = "index.html";

    /** Their names hold a hash of their content, so they never change. */
    private static final String ASSETS = "assets/";

    /** Images come from anywhere, because links' icons are on their own sites. */
    private static final String POLICY = String.join(
            "; ",
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            "font-src 'self'",
            "connect-src 'self'",
            "img-src 'self' blob: https: http:",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
            "require-trusted-types-for 'script'");

    private static final Map<String, String> PROTECTION = Map.of(
            "content-security-policy", POLICY,
            "cross-origin-opener-policy", "same-origin",
            "referrer-policy", "no-referrer",
            "x-content-type-options", "nosniff",
            "x-frame-options", "DENY");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "txt", "text/plain; charset=utf-8",
            "svg", "image/svg+xml",
            "woff2", "font/woff2");

    private final Site site;

    ConsoleRoute(Site site) {
        this.site = site;
    }

    void install(@Observes Router router) {
        router.route("/app*").method(HttpMethod.GET).method(HttpMethod.HEAD).handler(this::handle);
    }

    private void handle(RoutingContext context) {
        String path = context.normalizedPath();
        if (!path.startsWith(ROOT)) {
            context.redirect(ROOT);
            return;
        }
        String name = path.substring(ROOT.length());
        context.response().headers().addAll(PROTECTION);
        send(context, name.startsWith(ASSETS) || site.file(name).isPresent() ? name : PAGE);
    }

    private void send(RoutingContext context, String name) {
        String accepted = context.request().getHeader(HttpHeaders.ACCEPT_ENCODING);
        for (Encoding encoding : Encoding.values()) {
            Optional<Buffer> content = site.file(name + encoding.suffix);
            if (content.isPresent() && encoding.isAcceptedBy(accepted)) {
                describe(context.response(), name, encoding).end(content.get());
                return;
            }
        }
        context.response().setStatusCode(404).end();
    }

    private static HttpServerResponse describe(HttpServerResponse response, String name, Encoding encoding) {
        String extension = name.substring(name.lastIndexOf('.') + 1);
        if (encoding != Encoding.NONE) {
            response.putHeader(HttpHeaders.CONTENT_ENCODING, encoding.token);
        }
        return response.putHeader(HttpHeaders.CONTENT_TYPE, TYPES.getOrDefault(extension, "application/octet-stream"))
                .putHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING)
                .putHeader(
                        HttpHeaders.CACHE_CONTROL,
                        name.startsWith(ASSETS) ? "public, max-age=31536000, immutable" : "no-cache");
    }
}

package dev.shortline.redirect;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Problems;
import dev.shortline.platform.http.Shortcut;
import dev.shortline.redirect.Pages.Notice;
import dev.shortline.visitor.Visitors;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The public route. It serves every path but those of the API and the console. */
@Singleton
final class RedirectRoute implements Shortcut.Route {
    private static final List<String> NOT_OURS = List.of("/api", "/app", "/assets", "/q");

    /** Short links stay open to crawlers, or social sites would show no preview of them. */
    private static final String ROBOTS = "User-agent: *\nDisallow: /api/\nDisallow: /app/\n";

    private final Sites sites;
    private final Visitors visitors;
    private final Pages pages;
    private final Responder responder;

    RedirectRoute(Sites sites, Visitors visitors, Pages pages, Responder responder) {
        this.sites = sites;
        this.visitors = visitors;
        this.pages = pages;
        this.responder = responder;
    }

    @Override
    public boolean serves(String path) {
        for (String other : NOT_OURS) {
            if (path.startsWith(other) && (path.length() == other.length() || path.charAt(other.length()) == '/')) {
                return false;
            }
        }
        return path.startsWith("/");
    }

    @Override
    public void handle(HttpServerRequest request) {
        HttpMethod method = request.method();
        if (request.path().equals("/robots.txt")) {
            request.response().putHeader(HttpHeaders.CONTENT_TYPE, "text/plain").end(ROBOTS);
        } else if (method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD)) {
            answer(request, null);
        } else if (method.equals(HttpMethod.POST)) {
            PasswordForm.read(request, password -> answer(request, password));
        } else {
            request.response()
                    .setStatusCode(405)
                    .putHeader(HttpHeaders.ALLOW, "GET, HEAD, POST")
                    .end();
        }
    }

    private void answer(HttpServerRequest request, @Nullable String password) {
        Visit visit = Visit.of(request, visitors.identify(request), password);
        HostAndPort authority = request.authority();
        sites.answer(
                        authority == null ? "" : authority.host(),
                        visit,
                        request.path().length() == 1)
                .onComplete(answer ->
                        responder.send(request, answer.succeeded() ? answer.result() : failed(visit, answer.cause())));
    }

    /** What cannot be known is never "not found". */
    private Answer failed(Visit visit, Throwable failure) {
        Problem problem = Problems.explain(failure);
        Notice notice = problem.details().status() == 429 ? Notice.TOO_MANY_PASSWORDS : Notice.UNAVAILABLE;
        Duration wait = Objects.requireNonNullElse(problem.retryAfter(), Duration.ZERO);
        return pages.notice(visit, notice).retryAfter(Math.max(1, wait.toSeconds()));
    }
}

package dev.shortline.redirect;

import dev.shortline.platform.http.Exchange;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Problems;
import dev.shortline.platform.http.Reply;
import dev.shortline.platform.http.Reply.Header;
import dev.shortline.platform.http.Shortcut;
import dev.shortline.redirect.Pages.Notice;
import dev.shortline.visitor.Visitors;
import io.vertx.core.Future;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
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
    private static final Reply ROBOTS = Reply.of(
            200,
            List.of(new Header("content-type", "text/plain")),
            "User-agent: *\nDisallow: /api/\nDisallow: /app/\n");

    private static final Reply OTHER_METHOD = Reply.empty(405, List.of(new Header("allow", "GET, HEAD, POST")));

    /** No more than a password can need. */
    private static final int MOST_FORM_BYTES = 4_096;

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
    public void handle(Exchange exchange) {
        HttpMethod method = exchange.method();
        if (exchange.path().equals("/robots.txt")) {
            exchange.send(ROBOTS);
        } else if (method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD)) {
            answer(exchange, null);
        } else if (method.equals(HttpMethod.POST)) {
            exchange.body(MOST_FORM_BYTES)
                    .onSuccess(form -> answer(exchange, Query.parse(form).first("password")));
        } else {
            exchange.send(OTHER_METHOD);
        }
    }

    private void answer(Exchange exchange, @Nullable String password) {
        Visit visit = Visit.of(exchange, visitors.identify(exchange), password);
        Future<Answer> pending =
                sites.answer(host(exchange), visit, exchange.path().length() == 1);
        exchange.holdFor(pending);
        pending.onComplete(answer ->
                responder.send(exchange, answer.succeeded() ? answer.result() : failed(visit, answer.cause())));
    }

    private static String host(Exchange exchange) {
        String header = exchange.headers().get(HttpHeaders.HOST);
        HostAndPort authority = header == null ? null : HostAndPort.parseAuthority(header, -1);
        return authority == null ? "" : authority.host();
    }

    /** What cannot be known is never "not found". */
    private Answer failed(Visit visit, Throwable failure) {
        Problem problem = Problems.explain(failure);
        Notice notice = problem.details().status() == 429 ? Notice.TOO_MANY_PASSWORDS : Notice.UNAVAILABLE;
        Duration wait = Objects.requireNonNullElse(problem.retryAfter(), Duration.ZERO);
        return pages.notice(visit, notice).retryAfter(Math.max(1, wait.toSeconds()));
    }
}

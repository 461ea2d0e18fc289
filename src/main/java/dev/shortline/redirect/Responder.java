package dev.shortline.redirect;

import dev.shortline.click.Click;
import dev.shortline.click.Journal;
import dev.shortline.platform.Deployment;
import dev.shortline.redirect.Answer.Outcome;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Singleton;
import java.util.Arrays;

/** Writes an answer. Its click is in the journal first, so that no crash can lose an answered redirect. */
@Singleton
final class Responder {
    private static final CharSequence NO_STORE = HttpHeaders.createOptimized("private, no-store");
    private static final CharSequence HTML = HttpHeaders.createOptimized("text/html; charset=utf-8");
    private static final CharSequence POLICY = HttpHeaders.createOptimized("content-security-policy");
    private static final CharSequence ONLY_STYLE =
            HttpHeaders.createOptimized("default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'");

    private final Journal journal;
    private final boolean secure;
    private final Counter[] answered;

    Responder(Journal journal, Deployment deployment, MeterRegistry metrics) {
        this.journal = journal;
        this.secure = deployment.baseUrl().getScheme().equals("https");
        this.answered = Arrays.stream(Outcome.values())
                .map(outcome -> metrics.counter("shortline.redirects", "outcome", outcome.label()))
                .toArray(Counter[]::new);
    }

    @SuppressWarnings("EnumOrdinal")
    void send(HttpServerRequest request, Answer answer) {
        HttpServerResponse response = request.response();
        if (response.closed()) {
            return;
        }
        response.setStatusCode(answer.status()).putHeader(HttpHeaders.CACHE_CONTROL, NO_STORE);
        if (answer.click() != null) {
            count(answer.click(), request);
        }
        answered[answer.outcome().ordinal()].increment();
        if (answer.page() == null) {
            response.putHeader(HttpHeaders.LOCATION, answer.location()).end();
        } else {
            sendPage(response, answer.page(), answer.retryAfter());
        }
    }

    private void count(Click click, HttpServerRequest request) {
        journal.append(click);
        String cookie = click.visitor().setCookie(request.path(), secure);
        if (cookie != null) {
            request.response().putHeader(HttpHeaders.SET_COOKIE, cookie);
        }
    }

    private static void sendPage(HttpServerResponse response, Buffer page, long retryAfter) {
        if (retryAfter > 0) {
            response.putHeader("retry-after", Long.toString(retryAfter));
        }
        response.putHeader(HttpHeaders.CONTENT_TYPE, HTML)
                .putHeader(POLICY, ONLY_STYLE)
                .end(page);
    }
}

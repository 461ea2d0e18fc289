package dev.shortline.redirect;

import dev.shortline.click.Journal;
import dev.shortline.platform.Deployment;
import dev.shortline.platform.http.Exchange;
import dev.shortline.platform.http.Reply;
import dev.shortline.platform.http.Reply.Header;
import dev.shortline.redirect.Answer.Outcome;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an answer. Its click is in the journal first, so that no crash can lose an answered redirect. */
@Singleton
final class Responder {
    private static final Header NO_STORE = new Header("cache-control", "private, no-store");
    private static final List<Header> PAGE = List.of(
            new Header("content-type", "text/html; charset=utf-8"),
            new Header(
                    "content-security-policy",
                    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"));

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
    void send(Exchange exchange, Answer answer) {
        if (!exchange.channel().isOpen()) {
            return;
        }
        Reply reply = reply(answer, exchange.path());
        if (answer.click() != null) {
            journal.append(answer.click());
        }
        answered[answer.outcome().ordinal()].increment();
        exchange.send(reply);
    }

    private Reply reply(Answer answer, String path) {
        List<Header> headers = new ArrayList<>();
        headers.add(NO_STORE);
        if (answer.click() != null) {
            add(headers, "set-cookie", answer.click().visitor().setCookie(path, secure));
        }
        if (answer.page() == null) {
            add(headers, "location", answer.location());
            return Reply.empty(answer.status(), headers);
        }
        add(headers, "retry-after", answer.retryAfter() > 0 ? Long.toString(answer.retryAfter()) : null);
        headers.addAll(PAGE);
        return Reply.of(answer.status(), headers, answer.page());
    }

    private static void add(List<Header> headers, String name, @Nullable String value) {
        if (value != null) {
            headers.add(new Header(name, value));
        }
    }
}

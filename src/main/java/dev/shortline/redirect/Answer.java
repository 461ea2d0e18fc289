package dev.shortline.redirect;

import dev.shortline.click.Click;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a visitor gets: a location or a page.
 *
 * @param click what to count, if anything
 * @param retryAfter in seconds; 0 for no such header
 */
record Answer(
        Outcome outcome,
        int status,
        @Nullable String location,
        @Nullable String page,
        @Nullable Click click,
        long retryAfter) {

    /** The label under which answers are counted in the metrics. */
    enum Outcome {
        REDIRECTED,
        FALLBACK,
        PAGE,
        NOT_FOUND,
        GONE,
        REFUSED,
        UNAVAILABLE;

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static Answer redirect(Outcome outcome, int status, String location) {
        return new Answer(outcome, status, location, null, null, 0);
    }

    static Answer page(Outcome outcome, int status, String page) {
        return new Answer(outcome, status, null, page, null, 0);
    }

    Answer counting(Click counted) {
        return new Answer(outcome, status, location, page, counted, retryAfter);
    }

    Answer retryAfter(long seconds) {
        return new Answer(outcome, status, location, page, click, seconds);
    }
}

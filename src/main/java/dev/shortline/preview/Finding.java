package dev.shortline.preview;

import dev.shortline.platform.outbound.NoAnswer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one request to a destination showed. */
record Finding(
        Verdict verdict, @Nullable Integer status, @Nullable String detail) {

    enum Verdict {
        ALIVE,
        FAILING,
        /** Says nothing about the page: this is how sites put off programs, and how they ask for patience. */
        UNCLEAR
    }

    private static final Set<Integer> MISSING = Set.of(404, 410);
    private static final Set<Integer> NOT_NOW = Set.of(408, 429, 503);

    /** Any other refusal, such as 401, 403 or 999, comes from a site that is there and will not talk to a program. */
    static Finding of(int status) {
        String detail = status / 100 == 2 ? null : "The page answered with status " + status + ".";
        if (NOT_NOW.contains(status)) {
            return new Finding(Verdict.UNCLEAR, status, detail);
        }
        return new Finding(
                MISSING.contains(status) || status / 100 == 5 ? Verdict.FAILING : Verdict.ALIVE, status, detail);
    }

    static Finding of(NoAnswer failure) {
        boolean unreachable = failure.reason() == NoAnswer.Reason.UNREACHABLE;
        return new Finding(unreachable ? Verdict.FAILING : Verdict.UNCLEAR, null, failure.detail());
    }

    /** The failures in a row, with this finding counted. */
    int failuresAfter(int before) {
        return switch (verdict) {
            case ALIVE -> 0;
            case FAILING -> before + 1;
            case UNCLEAR -> before;
        };
    }
}

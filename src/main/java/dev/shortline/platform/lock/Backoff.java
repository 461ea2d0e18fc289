package dev.shortline.platform.lock;

import java.time.Duration;

/** How long a waiter pauses before it looks at the queue again: the first pause, doubled up to the longest. */
public record Backoff(Duration first, Duration longest) {

    private static final int MOST_DOUBLINGS = 30;

    public Backoff {
        if (first.toMillis() < 1 || longest.compareTo(first) < 0) {
            throw new IllegalArgumentException("Pauses must start at a millisecond or more, and must not shrink");
        }
    }

    public static Backoff fixed(Duration pause) {
        return new Backoff(pause, pause);
    }

    public static Backoff exponential(Duration first, Duration longest) {
        return new Backoff(first, longest);
    }

    long pauseMillis(int earlierPauses) {
        return Math.min(first.toMillis() << Math.min(earlierPauses, MOST_DOUBLINGS), longest.toMillis());
    }
}

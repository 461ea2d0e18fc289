package dev.shortline.webhook;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The attempts that went to a webhook together, and what follows from them for the webhook. Each message has its own
 * retries; on top of that, a receiver that is down is left alone for longer and longer, whatever is waiting for it.
 */
record Wave(Webhook webhook, List<Attempt> attempts, Instant end, List<Duration> retries) {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final int MOST_DOUBLINGS = 8;

    int downWaves() {
        if (attempts.isEmpty()) {
            return webhook.downWaves();
        }
        return attempts.stream().allMatch(Attempt::foundReceiverDown) ? webhook.downWaves() + 1 : 0;
    }

    Instant pausedUntil() {
        Duration backOff = downWaves() > webhook.downWaves()
                ? FIRST_PAUSE.multipliedBy(1L << Math.min(webhook.downWaves(), MOST_DOUBLINGS))
                : Duration.ZERO;
        return attempts.stream()
                .filter(Attempt::foundReceiverDown)
                .map(attempt -> end.plus(attempt.retryAfter()))
                .reduce(end.plus(backOff), (one, other) -> one.isAfter(other) ? one : other);
    }

    @Nullable
    Instant failingSince() {
        if (attempts.stream().anyMatch(Attempt::succeeded)) {
            return null;
        }
        return webhook.failingSince() == null && !attempts.isEmpty() ? end : webhook.failingSince();
    }

    boolean disables() {
        return attempts.stream().anyMatch(Attempt::wasToldToStop);
    }
}

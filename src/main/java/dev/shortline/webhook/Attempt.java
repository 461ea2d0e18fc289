package dev.shortline.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.platform.outbound.Reply;
import io.netty.handler.codec.DateFormatter;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * How one try at a message went.
 *
 * @param status null if there was no answer
 * @param retryAfter how long the receiver asked to be left alone
 */
record Attempt(
        Message message,
        Instant time,
        @Nullable Integer status,
        @Nullable String detail,
        Duration retryAfter) {
    private static final int DETAIL_BYTES = 200;
    private static final Duration LONGEST_RETRY_AFTER = Duration.ofHours(1);
    private static final Set<Integer> STRUGGLING = Set.of(429, 502, 503, 504);

    static Attempt answered(Message message, Instant time, Reply reply) {
        String excerpt = new String(reply.content(DETAIL_BYTES), UTF_8).strip();
        Duration retryAfter = retryAfter(reply.headers().get("Retry-After"), time);
        return new Attempt(message, time, reply.status(), excerpt.isEmpty() ? null : excerpt, retryAfter);
    }

    /** The header holds seconds or a date. */
    static Duration retryAfter(@Nullable String header, Instant now) {
        if (header == null) {
            return Duration.ZERO;
        }
        Duration asked = header.matches("\\d{1,18}")
                ? Duration.ofSeconds(Long.parseLong(header))
                : Optional.ofNullable(DateFormatter.parseHttpDate(header))
                        .map(date -> Duration.between(now, date.toInstant()))
                        .orElse(Duration.ZERO);
        return Collections.min(List.of(asked.isNegative() ? Duration.ZERO : asked, LONGEST_RETRY_AFTER));
    }

    boolean succeeded() {
        return status != null && status / 100 == 2;
    }

    /** The trouble is with the receiver, not with this message. */
    boolean foundReceiverDown() {
        return status == null || STRUGGLING.contains(status);
    }

    boolean wasToldToStop() {
        return status != null && status == 410;
    }

    /** The pause before the next attempt, if there is to be one. Up to a tenth is added, to spread retries out. */
    Optional<Duration> pause(List<Duration> schedule) {
        if (succeeded() || message.attempts() >= schedule.size()) {
            return Optional.empty();
        }
        Duration pause = Collections.max(List.of(schedule.get(message.attempts()), retryAfter));
        return Optional.of(pause.plusMillis(ThreadLocalRandom.current().nextLong(pause.toMillis() / 10 + 1)));
    }
}

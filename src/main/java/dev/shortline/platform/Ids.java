package dev.shortline.platform;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.OptionalLong;

/**
 * Makes ids without asking anybody: milliseconds since 2025 in the high bits, so that inserts go to the end of an
 * index, and below them a count that starts at random each millisecond. Two replicas clash very rarely, and then the
 * primary key refuses the second.
 */
@Singleton
public final class Ids {
    private static final long EPOCH = Instant.parse("2025-01-01T00:00:00Z").toEpochMilli();
    private static final int COUNT_BITS = 22;

    private final Clock clock;
    private final SecureRandom random = new SecureRandom();
    private long last;

    Ids(Clock clock) {
        this.clock = clock;
    }

    public synchronized long next() {
        long floor = (clock.millis() - EPOCH) << COUNT_BITS;
        last = floor > last ? floor + random.nextInt(1 << COUNT_BITS) : last + 1;
        return last;
    }

    /** Ids are opaque to callers, so text that is no id names nothing rather than being bad input. */
    public static OptionalLong parse(String text) {
        try {
            long id = Long.parseLong(text);
            return Long.toString(id).equals(text) ? OptionalLong.of(id) : OptionalLong.empty();
        } catch (NumberFormatException notAnId) {
            return OptionalLong.empty();
        }
    }
}

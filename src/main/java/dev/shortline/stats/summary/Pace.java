package dev.shortline.stats.summary;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;

/**
 * Lets ingestion go first. After each step of background work comes a rest that grows with the rate at which this
 * replica is storing clicks: none when it is idle, and up to nineteen times the step under full load.
 */
@Singleton
public final class Pace {
    private static final double CLICKS_A_SECOND_FOR_EQUAL_REST = 1_000;
    private static final double LONGEST_REST_IN_STEPS = 19;
    private static final Duration LONGEST_REST = Duration.ofSeconds(30);
    private static final Duration SAMPLE = Duration.ofSeconds(2);

    private long sampledAt = System.nanoTime();
    private long storedSince;
    private double clicksASecond;

    public synchronized void stored(int clicks) {
        storedSince += clicks;
    }

    public <T> Uni<T> step(Uni<T> work) {
        return Uni.createFrom().item(System::nanoTime).chain(start -> work.call(() -> rest(System.nanoTime() - start)));
    }

    private Uni<Void> rest(long workedNanos) {
        double steps = Math.min(clicksASecond() / CLICKS_A_SECOND_FOR_EQUAL_REST, LONGEST_REST_IN_STEPS);
        Duration rest = Duration.ofNanos(Math.min((long) (workedNanos * steps), LONGEST_REST.toNanos()));
        Uni<Void> done = Uni.createFrom().voidItem();
        return rest.toMillis() == 0 ? done : done.onItem().delayIt().by(rest);
    }

    private synchronized double clicksASecond() {
        long now = System.nanoTime();
        if (now - sampledAt >= SAMPLE.toNanos()) {
            clicksASecond = storedSince * 1e9 / (now - sampledAt);
            sampledAt = now;
            storedSince = 0;
        }
        return clicksASecond;
    }
}

package dev.shortline.testing;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.awaitility.core.ConditionFactory;

/** Waiting for other processes, which a busy machine may keep for long. */
public final class Waits {
    private Waits() {}

    public static ConditionFactory patiently(String what) {
        return await(what)
                .atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .pollInSameThread();
    }

    /** For pacing a load, and for letting a fault last. Nothing waits for a result this way. */
    public static void pause(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}

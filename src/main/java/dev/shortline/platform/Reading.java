package dev.shortline.platform;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.time.Duration;

/**
 * What a replica has read from MySQL or Redis, and believes for a short time from the start of its query. Whoever changes
 * that data {@linkplain #outlast outlasts} this time once a new query would see the change, and only then answers. From
 * then on no replica believes a reading from before the change, although none has been told of it.
 *
 * @param <T> what the query fills
 */
public record Reading<T>(long startNanos, T value) {
    /** Call this before the query is sent. */
    public static <T> Reading<T> start(T value) {
        return new Reading<>(System.nanoTime(), value);
    }

    /** A Vert.x timer, unlike Mutiny's delay, resumes on the caller's context. */
    public static Uni<Void> outlast(Vertx vertx, Duration believed) {
        return Futures.uni(() -> vertx.timer(believed.toMillis()));
    }

    /** What the same query turned out to give. */
    public <U> Reading<U> with(U other) {
        return new Reading<>(startNanos, other);
    }

    public boolean isOlderThan(Duration age) {
        return System.nanoTime() - startNanos >= age.toNanos();
    }
}

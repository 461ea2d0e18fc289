package dev.shortline.platform.redis;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.shortline.platform.Coalescer;
import dev.shortline.platform.Futures;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Response;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Counts events in fixed windows. A window opens with its first event, and later ones do not prolong it.
 *
 * <p>Redis counts for all replicas. Each replica also counts what it has seen itself, and the higher count is the
 * answer, so a limit still holds on each replica when Redis is down or has been flushed.
 */
@Singleton
public final class RateLimiter {
    private static final Script COUNT = Script.of(RateLimiter.class, "rate-limiter.lua");
    private static final int BATCH = 256;
    private static final int LOCAL_WINDOWS = 20_000;

    public record Usage(long count, Duration resetsIn) {
        private long endAfter(long nanos) {
            return nanos + resetsIn.toNanos();
        }
    }

    private record Events(String name, int amount, Duration window) {}

    private record Window(long count, long endNanos) {}

    private final Cache<String, Window> local = Caffeine.newBuilder()
            .maximumSize(LOCAL_WINDOWS)
            .executor(Runnable::run)
            .build();
    private final RedisCalls redis;
    private final Coalescer<Events, Usage> shared;
    private final Counter localAnswers;

    RateLimiter(Vertx vertx, RedisCalls redis, MeterRegistry metrics) {
        this.redis = redis;
        this.shared = Coalescer.ofFutures(vertx, Coalescer.Limits.of(BATCH), this::countInRedis);
        this.localAnswers = metrics.counter("shortline.rate.limit.local");
    }

    /** Adds to the named count and gives the sum. An amount of zero only looks. Never fails. */
    public Uni<Usage> add(String name, int amount, Duration window) {
        return Futures.uni(() -> count(new Events(name, amount, window)));
    }

    private Future<Usage> count(Events events) {
        long now = System.nanoTime();
        Usage here = countHere(events, now);
        return shared.submit(events)
                .map(everywhere -> {
                    if (everywhere.resetsIn().compareTo(here.resetsIn()) < 0) {
                        shorten(events.name(), here.endAfter(now), everywhere.endAfter(now));
                    }
                    return everywhere.count() >= here.count() ? everywhere : here;
                })
                .onFailure(unavailable -> localAnswers.increment())
                .otherwise(here);
    }

    /** A window that opened here after it did in Redis would go on refusing past the time that its callers were told. */
    private void shorten(String name, long from, long to) {
        local.asMap()
                .computeIfPresent(
                        name, (_, window) -> window.endNanos() == from ? new Window(window.count(), to) : window);
    }

    private Usage countHere(Events events, long now) {
        Window window = local.asMap().compute(events.name(), (name, before) -> advance(before, events, now));
        return window == null
                ? new Usage(0, events.window())
                : new Usage(window.count(), Duration.ofNanos(window.endNanos() - now));
    }

    private static @Nullable Window advance(@Nullable Window window, Events events, long now) {
        if (window != null && window.endNanos() - now > 0) {
            return new Window(window.count() + events.amount(), window.endNanos());
        }
        return events.amount() == 0
                ? null
                : new Window(events.amount(), now + events.window().toNanos());
    }

    private Future<List<Usage>> countInRedis(List<Events> batch) {
        List<String> keys = new ArrayList<>();
        List<Number> arguments = new ArrayList<>();
        for (Events events : batch) {
            keys.add(redis.key("rate:" + events.name()));
            arguments.add(events.amount());
            arguments.add(events.window().toMillis());
        }
        return redis.start(COUNT, keys, arguments).map(RateLimiter::usages);
    }

    private static List<Usage> usages(Response pairs) {
        return IntStream.range(0, pairs.size() / 2)
                .mapToObj(i -> new Usage(
                        pairs.get(2 * i).toLong(),
                        Duration.ofMillis(pairs.get(2 * i + 1).toLong())))
                .toList();
    }
}

package dev.shortline.platform.redis;

import dev.shortline.platform.Background;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** Opens Bloom filters, and fills each from MySQL whenever Redis has lost it. */
@Singleton
public final class BloomFilters {
    private static final Duration CHECK_PAUSE = Duration.ofMillis(500);
    private static final Duration FOLLOW_PAUSE = Duration.ofMillis(200);

    /** Redis serves nobody else while it adds a page, so pages are small. */
    private static final int PAGE = 500;

    /** The truth that a filter stands for. */
    public interface Members {
        /** The next members in a fixed order. The first call passes the empty string. */
        Uni<List<String>> after(String last, int limit);
    }

    private final RedisCalls redis;
    private final Mutex mutex;
    private final Background background;
    private final MeterRegistry metrics;

    BloomFilters(RedisCalls redis, Mutex mutex, Background background, MeterRegistry metrics) {
        this.redis = redis;
        this.mutex = mutex;
        this.background = background;
        this.metrics = metrics;
    }

    /** With ten bits a member, about one answer in a hundred is a false "maybe". */
    public BloomFilter open(String name, long bits, Members members) {
        BloomFilter filter = new BloomFilter(redis, name, bits);
        var seen = new AtomicReference<>(new BloomFilter.State("", false, 0));
        Gauge.builder("shortline.filter.fill", () -> seen.get().fill())
                .tag("filter", name)
                .register(metrics);
        Gauge.builder("shortline.filter.complete", () -> seen.get().complete() ? 1 : 0)
                .tag("filter", name)
                .register(metrics);
        background.every(
                "fill-" + name,
                CHECK_PAUSE,
                () -> filter.state().invoke(seen::set).call(state -> fillIfNeeded(name, filter, state, members)));
        var identity = new AtomicReference<>("");
        background.every(
                "follow-" + name,
                FOLLOW_PAUSE,
                () -> filter.follow(identity.get()).invoke(identity::set));
        return filter;
    }

    /** One replica fills each generation, and a fill of an earlier one keeps nobody waiting. */
    private Uni<Boolean> fillIfNeeded(String name, BloomFilter filter, BloomFilter.State state, Members members) {
        return state.complete()
                ? Uni.createFrom().item(false)
                : mutex.ifFree("fill:" + name + ":" + state.generation(), () -> fill(filter, state, members));
    }

    private Uni<Void> fill(BloomFilter filter, BloomFilter.State state, Members members) {
        return Uni.createFrom()
                .item(() -> new AtomicReference<>(""))
                .chain(last -> addPage(filter, members, last)
                        .repeat()
                        .whilst(page -> page.size() == PAGE)
                        .onItem()
                        .ignoreAsUni())
                .call(() -> filter.complete(state.generation()));
    }

    private static Uni<List<String>> addPage(BloomFilter filter, Members members, AtomicReference<String> last) {
        return Uni.createFrom()
                .deferred(() -> members.after(last.get(), PAGE))
                .call(filter::add)
                .invoke(page -> page.forEach(last::set));
    }
}

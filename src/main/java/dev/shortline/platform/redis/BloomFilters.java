package dev.shortline.platform.redis;

import dev.shortline.platform.Background;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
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
        Keeper keeper = new Keeper(name, filter, members);
        Gauge.builder("shortline.filter.fill", () -> keeper.state.fill())
                .tag("filter", name)
                .register(metrics);
        Gauge.builder("shortline.filter.complete", () -> keeper.state.complete() ? 1 : 0)
                .tag("filter", name)
                .register(metrics);
        background.every("fill-" + name, CHECK_PAUSE, keeper::check);
        background.every("follow-" + name, FOLLOW_PAUSE, keeper::follow);
        return filter;
    }

    /** Watches one filter. */
    private final class Keeper {
        private final String name;
        private final BloomFilter filter;
        private final Members members;
        private volatile BloomFilter.State state = new BloomFilter.State("", false, 0);
        private volatile String identity = "";

        Keeper(String name, BloomFilter filter, Members members) {
            this.name = name;
            this.filter = filter;
            this.members = members;
        }

        Uni<?> check() {
            return filter.state().invoke(seen -> state = seen).call(this::fillIfNeeded);
        }

        Uni<?> follow() {
            return filter.follow(identity).invoke(seen -> identity = seen);
        }

        /** One replica fills each generation, and a fill of an earlier one keeps nobody waiting. */
        private Uni<Boolean> fillIfNeeded(BloomFilter.State seen) {
            return seen.complete()
                    ? Uni.createFrom().item(false)
                    : mutex.ifFree("fill:" + name + ":" + seen.generation(), () -> fill(seen.generation()));
        }

        private Uni<Void> fill(String generation) {
            return addPage(new AtomicReference<>(""))
                    .repeat()
                    .whilst(page -> page.size() == PAGE)
                    .onItem()
                    .ignoreAsUni()
                    .call(() -> filter.complete(generation));
        }

        private Uni<List<String>> addPage(AtomicReference<String> last) {
            return Uni.createFrom()
                    .deferred(() -> members.after(Objects.requireNonNull(last.get()), PAGE))
                    .call(filter::add)
                    .invoke(page -> page.forEach(last::set));
        }
    }
}

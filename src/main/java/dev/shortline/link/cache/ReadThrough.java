package dev.shortline.link.cache;

import dev.shortline.platform.Coalescer;
import dev.shortline.platform.Coalescer.Limits;
import dev.shortline.platform.Reading;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Reads an address from Redis, and on a miss from MySQL. Of all who miss together, on all replicas, one gets the
 * entry's token and loads; the others pause and look again, and load for themselves only if the holder seems dead.
 * Without Redis everybody loads, in shared queries.
 *
 * <p>What Redis has given is remembered under its stamp. For {@link AddressCache#STAMP_BELIEVED} it is used unasked.
 * After that a request joins a call again, which needs to fetch only the stamp.
 *
 * @param <T> the value, which Redis and the source give as text
 */
public final class ReadThrough<T> {
    private static final Limits LOOKS = Limits.of(500);
    private static final long FIRST_PAUSE_MILLIS = 2;

    /** Pauses double, so they add up to about twice this. */
    private static final long LAST_PAUSE_MILLIS = 512;

    /** Only a first look may be answered from memory, so that no stream of edits can keep a visit looking. */
    private record Look(String address, long pause) {
        boolean isFirst() {
            return pause == FIRST_PAUSE_MILLIS;
        }

        Look next() {
            return new Look(address, pause * 2);
        }
    }

    private final Function<String, T> reader;
    private final BooleanSupplier sourceIsDown;
    private final AddressCache cache;
    private final Vertx vertx;
    private final Loader<T> loader;
    private final Counter hits;
    private final Counter absences;

    /** One per event loop, so that a redirect never leaves its thread. */
    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<Coalescer<Look, Future<Optional<T>>>> looks;

    /** As of the last call that saw its stamp. */
    private volatile Reading<Memory<T>> memory = Reading.start(new Memory<>(""));

    public ReadThrough(
            Function<String, T> reader,
            Function<List<String>, Uni<Map<String, String>>> source,
            BooleanSupplier sourceIsDown,
            AddressCache cache,
            Vertx vertx,
            MeterRegistry metrics) {
        this.reader = reader;
        this.sourceIsDown = sourceIsDown;
        this.cache = cache;
        this.vertx = vertx;
        this.looks = ThreadLocal.withInitial(() -> Coalescer.ofFutures(vertx, LOOKS, this::lookAll));
        this.loader = new Loader<>(reader, source, cache, vertx, lookups(metrics, "loaded"));
        this.hits = lookups(metrics, "hit");
        this.absences = lookups(metrics, "absent");
    }

    public Future<Optional<T>> find(String address) {
        Reading<Memory<T>> known = memory;
        Optional<T> value = known.isOlderThan(AddressCache.STAMP_BELIEVED)
                ? Optional.empty()
                : known.value().recall(address);
        return value.isPresent() ? hit(value) : submit(new Look(address, FIRST_PAUSE_MILLIS));
    }

    private Future<Optional<T>> submit(Look look) {
        return looks.get().submit(look).compose(outcome -> outcome, noAnswer -> loader.load(look.address()));
    }

    private Future<List<Future<Optional<T>>>> lookAll(List<Look> batch) {
        Call call = new Call(batch);
        return cache.look(call.addresses()).map(call::outcomes);
    }

    /** A memory is replaced, for good, by any call that sees another stamp. */
    private Memory<T> memoryOf(String stamp, Reading<?> call) {
        Memory<T> last = memory.value();
        Memory<T> current = last.isOf(stamp) ? last : new Memory<>(stamp);
        memory = call.with(current);
        return current;
    }

    private Future<Optional<T>> follow(Look look, Glance glance, Memory<T> current) {
        return switch (glance) {
            case Glance.Found(String entry) -> decode(look.address(), entry, current);
            case Glance.Absent() -> {
                absences.increment();
                yield Future.succeededFuture(Optional.empty());
            }
            case Glance.MustLoad(String token) -> loader.loadAndFill(look.address(), token);
            case Glance.MustWait()
            when isWorthWaiting(look) -> vertx.timer(look.pause()).compose(later -> submit(look.next()));
            case Glance.MustWait() -> loader.load(look.address());
        };
    }

    private boolean isWorthWaiting(Look look) {
        return look.pause() <= LAST_PAUSE_MILLIS && !sourceIsDown.getAsBoolean();
    }

    private Future<Optional<T>> decode(String address, String entry, Memory<T> current) {
        try {
            T value = reader.apply(entry);
            current.keep(address, entry, value);
            return hit(Optional.of(value));
        } catch (RuntimeException unreadable) {
            return Future.failedFuture(unreadable);
        }
    }

    private Future<Optional<T>> hit(Optional<T> value) {
        hits.increment();
        return Future.succeededFuture(value);
    }

    private static Counter lookups(MeterRegistry metrics, String result) {
        return metrics.counter("shortline.cache.lookups", "result", result);
    }

    /** One call to Redis. It asks for what is not remembered, and for equal looks only once. */
    private final class Call {
        private final Reading<Memory<T>> before = Reading.start(memory.value());
        private final List<Look> batch;
        private final List<Optional<T>> remembered;
        private final Set<Look> asked = new LinkedHashSet<>();

        Call(List<Look> batch) {
            this.batch = batch;
            this.remembered = new ArrayList<>(batch.size());
            for (Look look : batch) {
                Optional<T> value = look.isFirst() ? before.value().recall(look.address()) : Optional.empty();
                remembered.add(value);
                if (value.isEmpty()) {
                    asked.add(look);
                }
            }
        }

        List<String> addresses() {
            return asked.stream().map(Look::address).toList();
        }

        List<Future<Optional<T>>> outcomes(AddressCache.Sight sight) {
            Memory<T> current = memoryOf(sight.stamp(), before);
            Iterator<Glance> glances = sight.glances().iterator();
            Map<Look, Future<Optional<T>>> answered = new HashMap<>();
            asked.forEach(look -> answered.put(look, follow(look, glances.next(), current)));
            List<Future<Optional<T>>> outcomes = new ArrayList<>(batch.size());
            for (int i = 0; i < batch.size(); i++) {
                Optional<T> value = remembered.get(i);
                if (value.isEmpty()) {
                    outcomes.add(answered.get(batch.get(i)));
                } else {
                    outcomes.add(
                            current == before.value()
                                    ? hit(value)
                                    : submit(batch.get(i).next()));
                }
            }
            return outcomes;
        }
    }
}

package dev.shortline.link.cache;

import dev.shortline.platform.Coalescer;
import dev.shortline.platform.Unavailable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Reads an address from Redis, and on a miss from MySQL. Of all who miss together, on all replicas, one gets the
 * entry's token and loads; the others pause and look again, and load for themselves only if the holder seems dead.
 * Without Redis everybody loads, in shared queries.
 *
 * <p>What Redis has given is remembered, but never used unasked: a later request still joins a call, which then needs
 * to fetch only the stamp.
 *
 * @param <T> the value, which Redis and the source give as text
 */
public final class ReadThrough<T> {
    /** MySQL reads the rows of one statement from its disk one after another. */
    public static final int LOADS_AT_ONCE = 4;

    private static final int BATCH = 500;
    private static final int LOAD_BATCH = 128;
    private static final int QUEUED_LOADS = 4;
    private static final long FIRST_PAUSE_MILLIS = 2;

    /** Pauses double, so they add up to about twice this. */
    private static final long LAST_PAUSE_MILLIS = 512;

    private static final String NO_TOKEN = "";

    private record Look(String address, long pause) {
        static final Look AT_STAMP = new Look("", 0);
    }

    private record Load(String address, String token) {}

    private final Function<String, T> reader;
    private final Function<List<String>, Uni<Map<String, String>>> source;
    private final BooleanSupplier sourceIsDown;
    private final AddressCache cache;
    private final Vertx vertx;
    private final Coalescer<Load, Optional<T>> loads;
    private final Counter hits;
    private final Counter absences;
    private final Counter loaded;

    /** One per event loop, so that a redirect never leaves its thread. */
    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<Coalescer<Look, Future<Optional<T>>>> looks;

    private volatile Memory<T> memory = new Memory<>("");

    public ReadThrough(
            Function<String, T> reader,
            Function<List<String>, Uni<Map<String, String>>> source,
            BooleanSupplier sourceIsDown,
            AddressCache cache,
            Vertx vertx,
            MeterRegistry metrics) {
        this.reader = reader;
        this.source = source;
        this.sourceIsDown = sourceIsDown;
        this.cache = cache;
        this.vertx = vertx;
        this.looks =
                ThreadLocal.withInitial(() -> Coalescer.ofFutures(vertx, Coalescer.Limits.of(BATCH), this::lookAll));
        this.loads = Coalescer.of(
                vertx,
                Coalescer.Limits.of(LOAD_BATCH).withCalls(LOADS_AT_ONCE).withRounds(QUEUED_LOADS),
                this::loadAll);
        this.hits = metrics.counter("shortline.cache.lookups", "result", "hit");
        this.absences = metrics.counter("shortline.cache.lookups", "result", "absent");
        this.loaded = metrics.counter("shortline.cache.lookups", "result", "loaded");
    }

    /** A memory is replaced, for good, by any call that sees another stamp. */
    public Future<Optional<T>> find(String address) {
        Memory<T> before = memory;
        Optional<T> remembered = before.recall(address);
        if (remembered.isEmpty()) {
            return look(address, FIRST_PAUSE_MILLIS);
        }
        return looks.get()
                .submit(Look.AT_STAMP)
                .compose(
                        seen -> memory == before ? hit(remembered) : look(address, FIRST_PAUSE_MILLIS),
                        noAnswer -> load(address, NO_TOKEN));
    }

    private Future<Optional<T>> look(String address, long pause) {
        return looks.get()
                .submit(new Look(address, pause))
                .compose(outcome -> outcome, noAnswer -> load(address, NO_TOKEN));
    }

    /** Equal looks share one outcome, or a crowd would have a large entry fetched and decoded hundreds of times. */
    private Future<List<Future<Optional<T>>>> lookAll(List<Look> batch) {
        List<Look> distinct = batch.stream()
                .filter(look -> !look.equals(Look.AT_STAMP))
                .distinct()
                .toList();
        return cache.look(distinct.stream().map(Look::address).toList()).map(sight -> {
            Memory<T> current = memoryOf(sight.stamp());
            Map<Look, Future<Optional<T>>> outcomes = new HashMap<>(distinct.size() * 2);
            for (int i = 0; i < distinct.size(); i++) {
                outcomes.put(
                        distinct.get(i), follow(distinct.get(i), sight.glances().get(i), current));
            }
            Future<Optional<T>> nothing = Future.succeededFuture(Optional.empty());
            return batch.stream()
                    .map(look -> outcomes.getOrDefault(look, nothing))
                    .toList();
        });
    }

    private Memory<T> memoryOf(String stamp) {
        Memory<T> current = memory;
        if (!current.isOf(stamp)) {
            current = new Memory<>(stamp);
            memory = current;
        }
        return current;
    }

    private Future<Optional<T>> follow(Look look, Glance glance, Memory<T> current) {
        if (glance instanceof Glance.Found found) {
            return decode(look.address(), found.value(), current);
        } else if (glance instanceof Glance.Absent) {
            absences.increment();
            return Future.succeededFuture(Optional.empty());
        } else if (glance instanceof Glance.MustWait && isWorthWaiting(look)) {
            return vertx.timer(look.pause()).compose(later -> look(look.address(), look.pause() * 2));
        }
        return load(look.address(), glance instanceof Glance.MustLoad must ? must.token() : NO_TOKEN);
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

    private Future<Optional<T>> load(String address, String token) {
        return loads.submit(new Load(address, token));
    }

    private Uni<List<Optional<T>>> loadAll(List<Load> batch) {
        List<String> addresses = batch.stream().map(Load::address).distinct().toList();
        return source.apply(addresses)
                .invoke(() -> loaded.increment(addresses.size()))
                .call(entries -> fill(batch, entries))
                .map(entries -> inOrder(batch, entries));
    }

    private List<Optional<T>> inOrder(List<Load> batch, Map<String, String> entries) {
        Map<String, T> values = new HashMap<>();
        entries.forEach((address, entry) -> values.put(address, reader.apply(entry)));
        return batch.stream()
                .map(load -> Optional.ofNullable(values.get(load.address())))
                .toList();
    }

    /** A fill that fails costs only a later load. */
    private Uni<Void> fill(List<Load> batch, Map<String, String> found) {
        List<AddressCache.Fill> fills = batch.stream()
                .filter(load -> !load.token().equals(NO_TOKEN))
                .map(load ->
                        new AddressCache.Fill(load.address(), load.token(), found.getOrDefault(load.address(), "")))
                .toList();
        return fills.isEmpty()
                ? Uni.createFrom().voidItem()
                : cache.fill(fills).onFailure(Unavailable.class).recoverWithNull();
    }
}

package dev.shortline.link.cache;

import dev.shortline.platform.Coalescer;
import dev.shortline.platform.Unavailable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
 * @param <T> the value, which Redis and the source give as text
 */
public final class ReadThrough<T> {
    private static final int BATCH = 500;
    private static final int QUEUED_LOADS = 4;
    private static final long FIRST_PAUSE_MILLIS = 2;

    /** Pauses double, so they add up to about twice this. */
    private static final long LAST_PAUSE_MILLIS = 512;

    private static final String NO_TOKEN = "";

    private record Look(String address, long pause) {}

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
        this.looks = ThreadLocal.withInitial(() -> Coalescer.ofFutures(vertx, BATCH, this::lookAll));
        this.loads = Coalescer.of(vertx, BATCH, QUEUED_LOADS, this::loadAll);
        this.hits = metrics.counter("shortline.cache.lookups", "result", "hit");
        this.absences = metrics.counter("shortline.cache.lookups", "result", "absent");
        this.loaded = metrics.counter("shortline.cache.lookups", "result", "loaded");
    }

    public Future<Optional<T>> find(String address) {
        return find(address, FIRST_PAUSE_MILLIS);
    }

    private Future<Optional<T>> find(String address, long pause) {
        return looks.get()
                .submit(new Look(address, pause))
                .compose(outcome -> outcome, noAnswer -> loads.submit(new Load(address, NO_TOKEN)));
    }

    /** Equal looks share one outcome, or a crowd would have a large entry fetched and decoded hundreds of times. */
    private Future<List<Future<Optional<T>>>> lookAll(List<Look> batch) {
        List<Look> distinct = new ArrayList<>(new HashSet<>(batch));
        return cache.look(distinct.stream().map(Look::address).toList()).map(glances -> {
            Map<Look, Future<Optional<T>>> outcomes = new HashMap<>(distinct.size() * 2);
            for (int i = 0; i < distinct.size(); i++) {
                Look look = distinct.get(i);
                outcomes.put(look, follow(look.address(), glances.get(i), look.pause()));
            }
            return batch.stream().map(outcomes::get).toList();
        });
    }

    private Future<Optional<T>> follow(String address, Glance glance, long pause) {
        if (glance instanceof Glance.Found found) {
            return decode(found);
        } else if (glance instanceof Glance.Absent) {
            absences.increment();
            return Future.succeededFuture(Optional.empty());
        } else if (glance instanceof Glance.MustWait && pause <= LAST_PAUSE_MILLIS && !sourceIsDown.getAsBoolean()) {
            return vertx.timer(pause).compose(later -> find(address, pause * 2));
        }
        return loads.submit(new Load(address, glance instanceof Glance.MustLoad must ? must.token() : NO_TOKEN));
    }

    private Future<Optional<T>> decode(Glance.Found found) {
        hits.increment();
        try {
            return Future.succeededFuture(Optional.of(reader.apply(found.value())));
        } catch (RuntimeException unreadable) {
            return Future.failedFuture(unreadable);
        }
    }

    private Uni<List<Optional<T>>> loadAll(List<Load> batch) {
        List<String> addresses = batch.stream().map(Load::address).distinct().toList();
        return source.apply(addresses)
                .invoke(() -> loaded.increment(addresses.size()))
                .call(found -> fill(batch, found))
                .map(found -> batch.stream()
                        .map(load ->
                                Optional.ofNullable(found.get(load.address())).map(reader))
                        .toList());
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

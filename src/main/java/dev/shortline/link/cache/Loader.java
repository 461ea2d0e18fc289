package dev.shortline.link.cache;

import dev.shortline.platform.Coalescer;
import dev.shortline.platform.Coalescer.Limits;
import dev.shortline.platform.Unavailable;
import io.micrometer.core.instrument.Counter;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads what Redis lacks from MySQL, in shared statements, and fills the entries whose tokens it was given.
 *
 * @param <T> a decoded entry
 */
public final class Loader<T> {
    /** Several, because MySQL reads the rows of one statement from its disk one after another. */
    public static final int STATEMENTS_AT_ONCE = 4;

    private static final Limits LIMITS =
            Limits.of(128).withCalls(STATEMENTS_AT_ONCE).withRounds(4);
    private static final String NO_TOKEN = "";

    private record Load(String address, String token) {}

    private final Function<String, T> reader;
    private final Function<List<String>, Uni<Map<String, String>>> source;
    private final AddressCache cache;
    private final Counter loaded;
    private final Coalescer<Load, Optional<T>> loads;

    Loader(
            Function<String, T> reader,
            Function<List<String>, Uni<Map<String, String>>> source,
            AddressCache cache,
            Vertx vertx,
            Counter loaded) {
        this.reader = reader;
        this.source = source;
        this.cache = cache;
        this.loaded = loaded;
        this.loads = Coalescer.of(vertx, LIMITS, this::loadAll);
    }

    Future<Optional<T>> load(String address) {
        return loadAndFill(address, NO_TOKEN);
    }

    Future<Optional<T>> loadAndFill(String address, String token) {
        return loads.submit(new Load(address, token));
    }

    private Uni<List<Optional<T>>> loadAll(List<Load> batch) {
        List<String> addresses = batch.stream().map(Load::address).distinct().toList();
        return source.apply(addresses)
                .invoke(() -> loaded.increment(addresses.size()))
                .call(entries -> fill(batch, entries))
                .map(entries -> inOrder(batch, entries));
    }

    /** A fill that fails costs only a later load. */
    private Uni<Void> fill(List<Load> batch, Map<String, String> entries) {
        List<AddressCache.Fill> fills = batch.stream()
                .filter(load -> !load.token().equals(NO_TOKEN))
                .map(load ->
                        new AddressCache.Fill(load.address(), load.token(), entries.getOrDefault(load.address(), "")))
                .toList();
        return fills.isEmpty()
                ? Uni.createFrom().voidItem()
                : cache.fill(fills).onFailure(Unavailable.class).recoverWithNull();
    }

    private List<Optional<T>> inOrder(List<Load> batch, Map<String, String> entries) {
        Map<String, T> values = new HashMap<>();
        entries.forEach((address, entry) -> values.put(address, reader.apply(entry)));
        return batch.stream()
                .map(load -> Optional.ofNullable(values.get(load.address())))
                .toList();
    }
}

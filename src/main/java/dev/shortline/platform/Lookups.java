package dev.shortline.platform;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds values by their keys, with one call for all who ask together. It has the freshness and the bounds of a
 * {@link Coalescer}.
 *
 * @param <K> a key
 * @param <V> its value
 */
public final class Lookups<K, V> {
    private static final int BATCH = 256;

    private final Coalescer<K, Optional<V>> batches;

    /** The call leaves out the keys that have no value. */
    public Lookups(Vertx vertx, Function<Set<K>, Uni<Map<K, V>>> call) {
        batches = Coalescer.of(
                vertx,
                Coalescer.Limits.of(BATCH),
                keys -> call.apply(new HashSet<>(keys)).map(found -> inOrder(keys, found)));
    }

    public Uni<Optional<V>> find(K key) {
        return batches.ask(key);
    }

    private List<Optional<V>> inOrder(List<K> keys, Map<K, V> found) {
        return keys.stream().map(found::get).map(Optional::ofNullable).toList();
    }
}

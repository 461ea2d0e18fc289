package dev.shortline.platform.redis;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.redis.client.Response;
import java.util.ArrayList;
import java.util.List;

/**
 * A Bloom filter in a plain Redis bitmap, that never wrongly says "absent", whatever Redis has forgotten.
 *
 * <p>The filter's key carries a random generation, the identity of the Redis process that it was made on, and whether
 * it is complete. Any script that finds the key missing, or made elsewhere, starts a new and incomplete generation,
 * which answers "maybe" to everything until {@link BloomFilters} has filled it. A member added after its commit is thus
 * either seen by that fill or added to the new generation.
 */
public final class BloomFilter {
    private static final Script FUNCTIONS = Script.of(BloomFilter.class, "bloom.lua");
    private static final Script COMMANDS = using(Script.of(BloomFilter.class, "bloom-commands.lua"));

    record State(String generation, boolean complete, double fill) {}

    private final RedisCalls redis;
    private final String key;
    private final String bits;

    BloomFilter(RedisCalls redis, String name, long bits) {
        this.redis = redis;
        this.key = redis.key("filter:" + name);
        this.bits = Long.toString(bits);
    }

    /** Gives the script {@code may_hold}, {@code add} and {@code generation}; see {@code bloom.lua}. */
    public static Script using(Script script) {
        return FUNCTIONS.then(script);
    }

    /** Runs a script made by {@link #using}. Its own keys and arguments start at index 2. */
    public Future<Response> start(Script script, List<String> keys, List<?> arguments) {
        return redis.start(script, prepend(key, keys), prepend(bits, arguments));
    }

    /** As {@link #start}, even while Redis counts as down. */
    public Future<Response> insist(Script script, List<String> keys, List<?> arguments) {
        return redis.insist(script, prepend(key, keys), prepend(bits, arguments));
    }

    public Uni<Boolean> mayHold(String member) {
        return command("may-hold", List.of(member)).map(Response::toBoolean);
    }

    /** Call this after the members' commit. */
    public Uni<Void> add(List<String> members) {
        return command("add", members).replaceWithVoid();
    }

    Uni<State> state() {
        return command("state", List.of())
                .map(reply -> new State(
                        reply.get(0).toString(),
                        reply.get(1).toBoolean(),
                        reply.get(2).toDouble()));
    }

    /**
     * Gives the identity of the Redis process, and ends the generation if that is not the one given. In a failover two
     * masters can take writes for a while, so the caller's last ones may have missed a generation that had begun here.
     */
    Uni<String> follow(String lastIdentity) {
        return command("follow", List.of(lastIdentity)).map(Response::toString);
    }

    Uni<Void> complete(String generation) {
        return command("complete", List.of(generation)).replaceWithVoid();
    }

    private Uni<Response> command(String name, List<String> arguments) {
        return redis.run(COMMANDS, List.of(key), prepend(bits, prepend(name, arguments)));
    }

    private static <T> List<T> prepend(T first, List<? extends T> rest) {
        List<T> all = new ArrayList<>(rest.size() + 1);
        all.add(first);
        all.addAll(rest);
        return all;
    }
}

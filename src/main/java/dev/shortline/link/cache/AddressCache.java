package dev.shortline.link.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.platform.Futures;
import dev.shortline.platform.Ids;
import dev.shortline.platform.Reading;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.redis.BloomFilter;
import dev.shortline.platform.redis.BloomFilters;
import dev.shortline.platform.redis.RedisCalls;
import dev.shortline.platform.redis.Script;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Response;
import io.vertx.redis.client.ResponseType;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The entries in Redis, one per address, and the Bloom filter of all addresses.
 *
 * <p>No entry is ever older than the last acknowledged change. Whoever means to fill an entry first puts a token in its
 * key, then reads, and fills only if that token is still there. Every change deletes the key after its
 * commit, so a value read before that commit has lost its token. Entries carry the filter's generation, so those that
 * come back with an old snapshot or a lagging replica count as missing.
 *
 * <p>A creation needs no token. It fills only an address that is new to the filter, which no later change can then have
 * been published for.
 *
 * <p>Every change also deletes the <em>stamp</em>, and the next look makes a new one. So while the stamp stays the
 * same, no entry that was found under it has changed. A replica believes for a moment that it has stayed the same, and
 * a change waits that moment out.
 */
@Singleton
public final class AddressCache {
    /** From the start of the call that saw the stamp. To raise it, raise the wait one release before the belief. */
    static final Duration STAMP_BELIEVED = Duration.ofMillis(5);

    private static final Script ENTRIES = BloomFilter.using(Script.of(AddressCache.class, "entries.lua"));
    private static final int BITS_PER_ADDRESS = 10;
    private static final long MOST_BITS = 4_000_000_000L;
    private static final int ENTRY_HEADER_BYTES = 9;
    private static final int PUBLISHED_PER_CALL = 1_000;

    /** An empty value is an absence. */
    record Fill(String address, String token, String value) {}

    /** One glance for each address that was asked for. */
    record Sight(String stamp, List<Glance> glances) {}

    private final Vertx vertx;
    private final Sql sql;
    private final Ids tokens;
    private final String prefix;
    private final String stampKey;
    private final BloomFilter filter;

    AddressCache(RedisCalls redis, BloomFilters filters, Sql sql, Ids tokens, CacheSettings settings, Vertx vertx) {
        this.vertx = vertx;
        this.sql = sql;
        this.tokens = tokens;
        this.prefix = redis.key("at:");
        this.stampKey = redis.key("stamp");
        long bits = Math.min(MOST_BITS, Math.max(1_000, settings.expectedLinks()) * BITS_PER_ADDRESS);
        this.filter = filters.open("addresses", bits, this::keysAfter);
    }

    /** Those of the addresses that may be taken, which without Redis is all of them. */
    public Uni<List<String>> doubtful(List<String> addresses) {
        if (addresses.isEmpty()) {
            return Uni.createFrom().item(addresses);
        }
        return Futures.uni(() -> call(addresses, List.of("doubt", "")))
                .map(mayBeTaken -> IntStream.range(0, addresses.size())
                        .filter(i -> mayBeTaken.get(i).toBoolean())
                        .mapToObj(addresses::get)
                        .toList())
                .onFailure(Unavailable.class)
                .recoverWithItem(addresses);
    }

    Future<Sight> look(List<String> addresses) {
        String token = newToken();
        return call(addresses, List.of("look", token)).map(answers -> {
            List<Glance> glances = new ArrayList<>(addresses.size());
            for (int i = 1; i < answers.size(); i++) {
                glances.add(glance(answers.get(i), token));
            }
            return new Sight(answers.get(0).toString(), glances);
        });
    }

    Uni<Void> fill(List<Fill> fills) {
        List<String> arguments = new ArrayList<>(List.of("fill", ""));
        fills.forEach(fill -> arguments.addAll(List.of(fill.token(), fill.value())));
        return Futures.uni(() -> call(fills.stream().map(Fill::address).toList(), arguments))
                .replaceWithVoid();
    }

    /**
     * After a commit: adds the addresses to the filter, fills those that are new to it, and drops the rest. Ends when no
     * replica believes any more what was dropped.
     */
    Uni<Void> publish(List<String> addresses, Map<String, String> values) {
        List<List<String>> calls = Steps.chunks(addresses, PUBLISHED_PER_CALL, address -> 1);
        Uni<Void> outlastStamp = Reading.outlast(vertx, STAMP_BELIEVED);
        return Steps.flatMap(calls, some -> tell(some, values).map(List::of))
                // A Redis that has just died may have shown its stamp a moment before.
                .onFailure()
                .call(() -> outlastStamp)
                .chain(dropped ->
                        dropped.contains(true) ? outlastStamp : Uni.createFrom().voidItem());
    }

    /** Gives whether the stamp was dropped. */
    private Uni<Boolean> tell(List<String> addresses, Map<String, String> values) {
        List<String> arguments = new ArrayList<>(List.of("publish", ""));
        addresses.forEach(address -> arguments.add(values.getOrDefault(address, "")));
        return Futures.uni(() -> filter.insist(ENTRIES, keys(addresses), arguments))
                .map(Response::toBoolean);
    }

    private Future<Response> call(List<String> addresses, List<String> arguments) {
        return filter.start(ENTRIES, keys(addresses), arguments);
    }

    private List<String> keys(List<String> addresses) {
        List<String> keys = new ArrayList<>(addresses.size() + 1);
        keys.add(stampKey);
        addresses.forEach(address -> keys.add(prefix + address));
        return keys;
    }

    private String newToken() {
        return Long.toString(tokens.next(), Character.MAX_RADIX);
    }

    private static Glance glance(Response answer, String token) {
        if (answer.type() == ResponseType.BULK) {
            byte[] entry = answer.toBytes();
            return new Glance.Found(new String(entry, ENTRY_HEADER_BYTES, entry.length - ENTRY_HEADER_BYTES, UTF_8));
        }
        return switch (answer.toInteger()) {
            case 0 -> new Glance.Absent();
            case 1 -> new Glance.MustLoad(token);
            default -> new Glance.MustWait();
        };
    }

    private Uni<List<String>> keysAfter(String lastKey, int limit) {
        return sql.list(
                row -> prefix + row.getBuffer(0),
                "SELECT address FROM addresses WHERE address > ? ORDER BY address LIMIT ?",
                lastKey.isEmpty() ? "" : lastKey.substring(prefix.length()),
                limit);
    }
}

package dev.shortline.link.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.platform.Futures;
import dev.shortline.platform.Ids;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.redis.BloomFilter;
import dev.shortline.platform.redis.BloomFilters;
import dev.shortline.platform.redis.RedisCalls;
import dev.shortline.platform.redis.Script;
import dev.shortline.platform.sql.Sql;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.redis.client.Response;
import io.vertx.redis.client.ResponseType;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The entries in Redis, one per address, and the Bloom filter of all addresses.
 *
 * <p>No entry is ever older than the last acknowledged change. Whoever means to fill an entry first puts a token in its
 * key, then reads or commits, and fills only if that token is still there. Every change deletes the key after its
 * commit, so a value read before that commit has lost its token. Entries carry the filter's generation, so those that
 * come back with an old snapshot or a lagging replica count as missing.
 *
 * <p>Every change also deletes the <em>stamp</em>, and the next look makes a new one. So while the stamp stays the
 * same, no entry that was found under it has changed.
 */
@Singleton
public final class AddressCache {
    private static final Script ENTRIES = BloomFilter.using(Script.of(AddressCache.class, "entries.lua"));
    private static final int BITS_PER_ADDRESS = 10;
    private static final long MOST_BITS = 4_000_000_000L;
    private static final int ENTRY_HEADER_BYTES = 9;

    /**
     * Tokens placed for new addresses.
     *
     * @param doubtful those that may be taken; they got no token
     */
    public record Reservation(String token, List<String> doubtful) {}

    /** What to put in an entry that still holds the token. An empty value is an absence. */
    public record Fill(String address, String token, String value) {
        /** No entry holds this token. */
        static final String NO_TOKEN = "";

        static Fill none(String address) {
            return new Fill(address, NO_TOKEN, "");
        }
    }

    /** One glance for each address that was asked for. */
    record Sight(String stamp, List<Glance> glances) {}

    private final Sql sql;
    private final Ids tokens;
    private final String prefix;
    private final String stampKey;
    private final BloomFilter filter;

    AddressCache(RedisCalls redis, BloomFilters filters, Sql sql, Ids tokens, CacheSettings settings) {
        this.sql = sql;
        this.tokens = tokens;
        this.prefix = redis.key("at:");
        this.stampKey = redis.key("stamp");
        long bits = Math.min(MOST_BITS, Math.max(1_000, settings.expectedLinks()) * BITS_PER_ADDRESS);
        this.filter = filters.open("addresses", bits, this::keysAfter);
    }

    /** Without Redis every address is doubtful. */
    public Uni<Reservation> reserve(List<String> addresses) {
        String token = newToken();
        return Futures.uni(() -> call(addresses, List.of("reserve", token)))
                .map(mayBeTaken -> IntStream.range(0, addresses.size())
                        .filter(i -> mayBeTaken.get(i).toBoolean())
                        .mapToObj(addresses::get)
                        .toList())
                .onFailure(Unavailable.class)
                .recoverWithItem(addresses)
                .map(doubtful -> new Reservation(token, doubtful));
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
        return Futures.uni(() -> call(addresses(fills), arguments("fill", fills)))
                .replaceWithVoid();
    }

    /** After a commit: adds the addresses to the filter, fills those that are still reserved, and drops the rest. */
    Uni<Void> publish(List<Fill> fills) {
        return Futures.uni(() -> filter.insist(ENTRIES, keys(addresses(fills)), arguments("publish", fills)))
                .replaceWithVoid();
    }

    private static List<String> addresses(List<Fill> fills) {
        return fills.stream().map(Fill::address).toList();
    }

    private static List<String> arguments(String command, List<Fill> fills) {
        List<String> arguments = new ArrayList<>(List.of(command, ""));
        fills.forEach(fill -> arguments.addAll(List.of(fill.token(), fill.value())));
        return arguments;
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

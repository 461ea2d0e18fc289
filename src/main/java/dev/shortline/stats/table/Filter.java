package dev.shortline.stats.table;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/**
 * The keys that a click must have. MySQL drops most other clicks, by looking for the keys' bytes in the packed
 * column; {@link #matches} has the last word.
 */
public record Filter(Map<Dimension, Long> keys, boolean withBots) {
    public static final Filter NONE = new Filter(Map.of(), true);

    public static Uni<Filter> resolve(Statements sql, Terms terms, Map<Dimension, String> values, boolean withBots) {
        return terms.find(sql, Set.copyOf(values.values())).map(termIds -> {
            Map<Dimension, Long> keys = new EnumMap<>(Dimension.class);
            values.forEach((dimension, value) -> keys.put(dimension, Names.key(dimension, value, termIds)));
            return new Filter(keys, withBots);
        });
    }

    /** Whether it asks for a value that no click has ever had. */
    public boolean passesNone() {
        return keys.containsValue(Dimension.ABSENT);
    }

    public boolean matches(StoredClick click) {
        for (Map.Entry<Dimension, Long> wanted : keys.entrySet()) {
            if (click.in(wanted.getKey()) != wanted.getValue()) {
                return false;
            }
        }
        return withBots || !click.isBot();
    }

    /** Conditions on {@code clicks}, each starting with {@code AND}. */
    public SqlText onClicks() {
        SqlText conditions = withBots ? new SqlText("") : flag(StoredClick.BOT, false);
        keys.forEach((dimension, key) -> conditions.add(condition(dimension, key)));
        return conditions;
    }

    /** The same for {@code link_counts}. */
    SqlText onCounts() {
        Long link = keys.get(Dimension.LINK);
        return link == null ? new SqlText("") : new SqlText(" AND link_id = ").number(link);
    }

    private static SqlText condition(Dimension dimension, long key) {
        if (key == Dimension.ABSENT) {
            return new SqlText(" AND FALSE");
        }
        return switch (dimension) {
            case LINK -> new SqlText("");
            case VISIT -> flag(StoredClick.REPEAT, key == 2);
            case SOURCE -> flag(StoredClick.QR, key == 2);
            case IP -> holds(AddressKey.bytes(key), "1");
            default -> holds(varint(key), StoredClick.TERMS_POSITION);
        };
    }

    private static SqlText flag(int flag, boolean set) {
        return new SqlText(" AND (ASCII(facts) & ").number(flag).add(set ? ") <> 0" : ") = 0");
    }

    private static SqlText holds(byte[] bytes, String fromPosition) {
        return new SqlText(" AND LOCATE(").value(bytes).add(", facts, " + fromPosition + ") > 0");
    }

    private static byte[] varint(long key) {
        ByteBuffer bytes = ByteBuffer.allocate(Varints.LONGEST);
        Varints.write(bytes, key);
        return Arrays.copyOf(bytes.array(), bytes.position());
    }
}

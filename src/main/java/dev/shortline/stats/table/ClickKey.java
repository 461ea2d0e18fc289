package dev.shortline.stats.table;

import dev.shortline.platform.sql.SqlText;
import io.vertx.sqlclient.Row;
import java.util.List;

/** The primary key of {@code clicks}, in that table's order. */
public record ClickKey(long linkId, long time, long id) implements Comparable<ClickKey> {

    public static ClickKey read(Row row) {
        return new ClickKey(row.getLong(0), row.getLong(1), row.getLong(2));
    }

    public static SqlText selectAmong(List<ClickKey> keys) {
        return new SqlText("SELECT link_id, time, id FROM clicks FORCE INDEX (PRIMARY) WHERE (link_id, time, id) IN (")
                .rows(keys, key -> SqlText.row(key.linkId, key.time, key.id))
                .add(")");
    }

    @Override
    public int compareTo(ClickKey other) {
        if (linkId != other.linkId) {
            return Long.compare(linkId, other.linkId);
        }
        return time == other.time ? Long.compare(id, other.id) : Long.compare(time, other.time);
    }
}

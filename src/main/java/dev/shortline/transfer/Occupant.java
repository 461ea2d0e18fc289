package dev.shortline.transfer;

import com.dynatrace.hash4j.hashing.Hashing;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * As much as an import needs to know of the link at an address.
 *
 * @param linkId 0, as is the group, once the address has been given up; only its owner may use it again
 */
record Occupant(long ownerId, long linkId, long groupId, long urlHash, boolean recycled) {
    private static final int STATEMENT_ADDRESSES = 1_000;
    private static final String SELECT = """
            SELECT a.address, a.owner_id, COALESCE(l.id, 0), COALESCE(l.group_id, 0), l.url, l.recycled
            FROM addresses a LEFT JOIN links l ON l.id = a.link_id WHERE a.address IN""";

    static Uni<Map<String, Occupant>> of(Statements sql, Collection<String> addresses) {
        Map<String, Occupant> found = new HashMap<>();
        return Steps.inChunks(
                        addresses,
                        STATEMENT_ADDRESSES,
                        chunk -> sql.each(
                                new SqlText(SELECT).list(chunk),
                                row -> found.put(row.getBuffer(0).toString(), read(row))))
                .replaceWith(found);
    }

    private static Occupant read(Row row) {
        long urlHash = hash(Objects.requireNonNullElse(row.getString(4), ""));
        return new Occupant(
                row.getLong(1), row.getLong(2), row.getLong(3), urlHash, Boolean.TRUE.equals(row.getBoolean(5)));
    }

    /** Never 0. */
    static long hash(String url) {
        return Hashing.komihash5_0().hashCharsToLong(url) | 1;
    }

    boolean isGivenUp() {
        return linkId == 0;
    }
}

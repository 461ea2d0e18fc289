package dev.shortline.stats.figures;

import dev.shortline.link.LinkRanking;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Unions;
import dev.shortline.platform.sql.Utc;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;

/**
 * Pages through links by one of their stored figures, highest first, and then through those where it is zero, newest
 * first. Each group is read along an index and only as far as the page goes.
 */
@Singleton
final class Ranking implements LinkRanking {
    private static final long LAST_TIME = Instant.parse("9999-12-31T00:00:00Z").toEpochMilli();
    private static final Place TOP = new Place(Long.MAX_VALUE, LAST_TIME, Long.MAX_VALUE);

    private record Place(long figure, long createdAt, long linkId) {
        Cursor cursor() {
            return Cursor.of(figure, createdAt, linkId);
        }
    }

    private final Sql sql;

    Ranking(Sql sql) {
        this.sql = sql;
    }

    @Override
    public Uni<Page<Long>> page(Figure by, Collection<Long> groupIds, SqlText filter, Paging paging) {
        String column = by.name().toLowerCase(Locale.ROOT);
        Place after = paging.after(3).map(Ranking::place).orElse(TOP);
        boolean amongRanked = after.figure > 0;
        int wanted = paging.limit() + 1;
        LongFunction<SqlText> ranked = group -> ranked(column, group, filter, after);
        LongFunction<SqlText> rest = group -> rest(column, group, filter, amongRanked ? TOP : after);
        List<Place> places = new ArrayList<>();
        return best(groupIds, amongRanked ? wanted : 0, "figure", ranked)
                .invoke(places::addAll)
                .chain(() -> best(groupIds, wanted - places.size(), "created_at", rest))
                .invoke(places::addAll)
                .replaceWith(
                        () -> Page.of(places, paging.limit(), Place::cursor).map(Place::linkId));
    }

    private Uni<List<Place>> best(Collection<Long> groupIds, int size, String order, LongFunction<SqlText> ofGroup) {
        if (size == 0 || groupIds.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        String first = " ORDER BY " + order + " DESC, id DESC LIMIT " + size;
        return sql.list(Ranking::place, Unions.firstOfAll(groupIds, ofGroup::apply, first));
    }

    private static SqlText ranked(String column, long groupId, SqlText filter, Place after) {
        String select = """
                SELECT f.%1$s AS figure, l.created_at, f.link_id AS id
                FROM link_figures f FORCE INDEX (by_%1$s) STRAIGHT_JOIN links l ON l.id = f.link_id
                WHERE f.group_id = %2$s AND l.group_id = %2$s AND f.%1$s > 0
                    AND (f.%1$s < %3$s OR (f.%1$s = %3$s AND f.link_id < %4$s)) AND (""".formatted(column, groupId, after.figure, after.linkId);
        return new SqlText(select).add(filter).add(")");
    }

    private static SqlText rest(String column, long groupId, SqlText filter, Place after) {
        SqlText created = new SqlText("").value(Instant.ofEpochMilli(after.createdAt));
        String select = """
                SELECT 0 AS figure, l.created_at, l.id
                FROM links l LEFT JOIN link_figures f ON f.link_id = l.id AND f.group_id = %2$s AND f.%1$s > 0
                WHERE l.group_id = %2$s AND f.link_id IS NULL
                    AND (l.created_at < %3$s OR (l.created_at = %3$s AND l.id < %4$s)) AND (""".formatted(column, groupId, created, after.linkId);
        return new SqlText(select).add(filter).add(")");
    }

    private static Place place(Row row) {
        return new Place(row.getLong("figure"), Utc.time(row, "created_at").toEpochMilli(), row.getLong("id"));
    }

    private static Place place(Cursor cursor) {
        if (cursor.key(1) < 0 || cursor.key(1) > LAST_TIME) {
            throw Cursor.invalid();
        }
        return new Place(cursor.key(0), cursor.key(1), cursor.key(2));
    }
}

package dev.shortline.link.list;

import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Unions;
import dev.shortline.platform.sql.Utc;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Pages through links in order of creation. Each group is read along an index, from the cursor on and only as far as the
 * page goes: along that of the first term if there is one, and otherwise along that of the links.
 */
@Singleton
public final class Chronology {
    private static final long FIRST_TIME = Instant.parse("1000-01-01T00:00:00Z").toEpochMilli();
    private static final long LAST_TIME = Instant.parse("9999-12-31T00:00:00Z").toEpochMilli();

    enum Direction {
        NEWEST_FIRST("<", "DESC", LAST_TIME),
        OLDEST_FIRST(">", "ASC", FIRST_TIME);

        private final String beyond;
        private final String order;
        private final long startTime;

        Direction(String beyond, String order, long startTime) {
            this.beyond = beyond;
            this.order = order;
            this.startTime = startTime;
        }

        Cursor start() {
            return Cursor.of(startTime, 0);
        }
    }

    private final ListPools pools;

    Chronology(ListPools pools) {
        this.pools = pools;
    }

    /** The ids of all that match, a thousand at a time. Each thousand is read only when it is asked for. */
    public Multi<List<Long>> all(Collection<Long> groupIds, Criteria criteria) {
        return Multi.createBy()
                .repeating()
                .uni(
                        () -> new AtomicReference<@Nullable String>(),
                        cursor -> page(
                                        Direction.OLDEST_FIRST,
                                        groupIds,
                                        criteria,
                                        Paging.of(Paging.MAX_LIMIT, cursor.get()))
                                .invoke(page -> cursor.set(page.next())))
                .whilst(page -> page.next() != null)
                .map(Page::items);
    }

    /** As {@link #all}, for the links that have these terms, recycled or not. */
    public Multi<List<Long>> inAndOutOfBin(Collection<Long> groupIds, List<String> terms) {
        return Multi.createFrom().items(false, true).concatMap(recycled -> all(groupIds, Criteria.of(recycled, terms)));
    }

    Uni<Page<Long>> page(Direction direction, Collection<Long> groupIds, Criteria criteria, Paging paging) {
        return next(direction, groupIds, criteria, paging.after(2).orElse(direction.start()), paging.limit() + 1)
                .map(places -> Page.of(places, paging.limit(), place -> place).map(place -> place.key(1)));
    }

    /** The places of the links that follow a place. A place is a time of creation and an id. */
    Uni<List<Cursor>> next(Direction direction, Collection<Long> groupIds, Criteria criteria, Cursor after, int most) {
        String select = criteria.select() + " AND " + beyond(direction, after) + " AND l.group_id = ";
        String first = " ORDER BY created_at %1$s, id %1$s LIMIT %2$s".formatted(direction.order, most);
        return pools.of(criteria)
                .list(
                        Chronology::place,
                        Unions.firstOfAll(groupIds, group -> new SqlText(select).number(group), first));
    }

    /** The places of whichever links are found first. */
    Uni<List<Cursor>> any(Collection<Long> groupIds, Criteria criteria, int most) {
        return pools.of(criteria).list(Chronology::place, criteria.selectAny(groupIds, most));
    }

    private static String beyond(Direction direction, Cursor after) {
        if (after.key(0) < FIRST_TIME || after.key(0) > LAST_TIME) {
            throw Cursor.invalid();
        }
        SqlText then = new SqlText("").value(Instant.ofEpochMilli(after.key(0)));
        return "(l.created_at %1$s %2$s OR (l.created_at = %2$s AND l.id %1$s %3$s))"
                .formatted(direction.beyond, then, after.key(1));
    }

    private static Cursor place(Row row) {
        return Cursor.of(Utc.time(row, "created_at").toEpochMilli(), row.getLong("id"));
    }
}

package dev.shortline.link.list;

import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Unions;
import dev.shortline.platform.sql.Utc;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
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
        NEWEST_FIRST("<", "DESC", Cursor.of(LAST_TIME, 0)),
        OLDEST_FIRST(">", "ASC", Cursor.of(FIRST_TIME, 0));

        private final String beyond;
        private final String order;
        private final String start;

        Direction(String beyond, String order, Cursor start) {
            this.beyond = beyond;
            this.order = order;
            this.start = start.toString();
        }
    }

    private final Sql sql;

    /** A pool of its own, since a search may read all of a large group. */
    Chronology(Pools pools) {
        this.sql = pools.open("lists", 4, Duration.ofSeconds(10));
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
        return Multi.createFrom()
                .items(false, true)
                .concatMap(recycled -> all(groupIds, new Criteria(recycled, terms, List.of())));
    }

    Uni<Page<Long>> page(Direction direction, Collection<Long> groupIds, Criteria criteria, Paging paging) {
        Cursor after = Cursor.parse(Objects.requireNonNullElse(paging.cursorText(), direction.start), 2);
        String first = " ORDER BY created_at %1$s, id %1$s LIMIT %2$s".formatted(direction.order, paging.limit() + 1);
        SqlText ofOneGroup = select(criteria, direction, after);
        return sql.list(
                        Chronology::place,
                        Unions.firstOfAll(
                                groupIds,
                                group -> new SqlText("").add(ofOneGroup).number(group),
                                first))
                .map(places -> Page.of(places, paging.limit(), place -> place).map(place -> place.key(1)));
    }

    /** Lacks only the group's id at its end. */
    private static SqlText select(Criteria criteria, Direction direction, Cursor after) {
        SqlText select = criteria.terms().isEmpty()
                ? new SqlText(
                                "SELECT STRAIGHT_JOIN l.created_at, l.id FROM links l FORCE INDEX (links_by_group) WHERE ")
                        .add(beyond("l.created_at", "l.id", direction, after))
                : new SqlText("""
                                SELECT STRAIGHT_JOIN x.created_at, x.link_id AS id
                                FROM link_terms x FORCE INDEX (link_terms_by_group)
                                JOIN links l FORCE INDEX (PRIMARY) ON l.id = x.link_id AND l.group_id = x.group_id AND l.recycled = x.recycled
                                WHERE x.term =\s""")
                        .value(criteria.terms().get(0))
                        .add(" AND " + beyond("x.created_at", "x.link_id", direction, after));
        return select.add(" AND ").add(criteria.condition()).add(" AND l.group_id = ");
    }

    private static String beyond(String time, String id, Direction direction, Cursor after) {
        if (after.key(0) < FIRST_TIME || after.key(0) > LAST_TIME) {
            throw Cursor.invalid();
        }
        SqlText then = new SqlText("").value(Instant.ofEpochMilli(after.key(0)));
        return "(%1$s %3$s %4$s OR (%1$s = %4$s AND %2$s %3$s %5$s))"
                .formatted(time, id, direction.beyond, then, after.key(1));
    }

    private static Cursor place(Row row) {
        return Cursor.of(Utc.time(row, "created_at").toEpochMilli(), row.getLong("id"));
    }
}

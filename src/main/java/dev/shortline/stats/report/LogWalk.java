package dev.shortline.stats.report;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.table.ClickKey;
import dev.shortline.stats.table.ClickRange;
import dev.shortline.stats.table.Counts;
import dev.shortline.stats.table.Filter;
import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.Scope;
import dev.shortline.stats.table.StoredClick;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the newest clicks before a position, going back in windows of time until it has enough.
 *
 * <p>A link's clicks lie in order, so one window serves. A group's lie apart, by link. Its counts tell how far back a
 * page's worth of clicks reaches, and only the links that were clicked in those quarters are read.
 *
 * <p>MySQL lets through some clicks that a filter then drops. While those fill the answers, more are asked for at once.
 */
final class LogWalk {
    private static final long WIDEST_WINDOW = 200_000;
    private static final int MOST_ASKED = 10_000;
    private static final int WINDOW_QUARTERS = 2_000;
    private static final Comparator<StoredClick> NEWEST_FIRST = Comparator.comparingLong(
                    (StoredClick click) -> click.key().time())
            .thenComparingLong(click -> click.key().id())
            .reversed();

    /** A place in the log. What comes after it is older, or as old with a lower id. */
    record Position(long time, long id) {
        static Position of(StoredClick click) {
            ClickKey key = click.key();
            return new Position(key.time(), key.id());
        }

        /** Ids are never negative, so nothing of that very time comes after this. */
        static Position before(long time) {
            return new Position(time, 0);
        }

        long end() {
            return id > 0 ? time + 1 : time;
        }
    }

    private final Statements sql;
    private final Scope scope;
    private final Filter filter;
    private final long oldest;
    private final int wanted;
    private final List<StoredClick> found = new ArrayList<>();
    private Position position;
    private long windowRows;
    private int asked;

    LogWalk(Statements sql, Scope scope, Filter filter, long oldest, Position start, int wanted) {
        this.sql = sql;
        this.scope = scope;
        this.filter = filter;
        this.oldest = oldest;
        this.wanted = wanted;
        this.position = start;
        this.windowRows = 2L * wanted;
        this.asked = wanted;
    }

    Uni<List<StoredClick>> walk() {
        return Steps.whileMore(() -> windowStart()
                        .chain(this::read)
                        .replaceWith(() -> found.size() < wanted && position.end() > oldest))
                .replaceWith(() -> found.subList(0, Math.min(wanted, found.size())));
    }

    private Uni<Long> windowStart() {
        if (!scope.isGroup()) {
            return Uni.createFrom().item(oldest);
        }
        SqlText select = new SqlText("SELECT quarter, clicks + bots, newest FROM group_counts WHERE group_id = ")
                .number(scope.id())
                .add(" AND clicks + bots > 0 AND ")
                .add(Counts.quartersOf(oldest, position.end()))
                .add(" ORDER BY quarter DESC LIMIT ")
                .number(quartersAsked());
        return sql.run(select).map(quarters -> Math.max(oldest, reachOf(quarters)));
    }

    private long quartersAsked() {
        return Math.min(windowRows, WINDOW_QUARTERS);
    }

    /** Takes each quarter's clicks as spread evenly up to its newest. A wrong guess only costs another window. */
    private long reachOf(RowSet<Row> quarters) {
        double missing = windowRows;
        long start = oldest;
        for (Row quarter : quarters) {
            start = Quarter.start(quarter.getInteger(0));
            long afterNewest = quarter.getLong(2) + 1;
            long end = Math.min(afterNewest, position.end());
            double rowsPerMilli = quarter.getLong(1) / (double) (afterNewest - start);
            if (rowsPerMilli * (end - start) >= missing) {
                return Math.max(start, end - (long) Math.ceil(missing / rowsPerMilli));
            }
            missing -= rowsPerMilli * (end - start);
        }
        return quarters.size() < quartersAsked() ? oldest : start;
    }

    private Uni<Void> read(long from) {
        List<StoredClick> newest = new ArrayList<>();
        return ranges(from)
                .chain(ranges -> Steps.each(
                        ranges,
                        range -> sql.list(StoredClick::read, select(range))
                                .invoke(clicks -> keepNewest(newest, clicks))))
                .invoke(() -> advance(newest, from));
    }

    private Uni<List<ClickRange>> ranges(long from) {
        return scope.isGroup()
                ? ClickRange.ofGroup(sql, scope.id(), List.of(new ClickRange(List.of(), from, position.end())), filter)
                : Uni.createFrom().item(List.of(new ClickRange(List.of(scope.id()), from, position.end())));
    }

    private SqlText select(ClickRange range) {
        return new SqlText(StoredClick.SELECT + " WHERE ")
                .add(range.condition())
                .add(" AND NOT (time + 0 = " + position.time + " AND id + 0 >= " + position.id + ")")
                .add(filter.onClicks())
                .add(" ORDER BY time DESC, id DESC LIMIT " + asked);
    }

    private void keepNewest(List<StoredClick> newest, List<StoredClick> more) {
        newest.addAll(more);
        newest.sort(NEWEST_FIRST);
        newest.subList(Math.min(asked, newest.size()), newest.size()).clear();
    }

    private void advance(List<StoredClick> newest, long from) {
        newest.stream().filter(filter::matches).forEach(found::add);
        if (newest.size() == asked) {
            position = Position.of(newest.get(asked - 1));
            asked = Math.max(wanted, Math.min(4 * asked, MOST_ASKED));
        } else {
            position = Position.before(from);
            windowRows = Math.min(4 * windowRows, WIDEST_WINDOW);
        }
    }
}

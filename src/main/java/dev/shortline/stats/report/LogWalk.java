package dev.shortline.stats.report;

import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.summary.Sieve;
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
import java.util.function.BooleanSupplier;

/**
 * Finds the newest clicks before a position, going back in windows of time until it has enough.
 *
 * <p>The counts tell how far back a page's worth of clicks reaches, and of a group only the links that were clicked in
 * those quarters are read. A link's clicks lie in order, so without a filter one window serves. Windows that fill no page
 * grow, and while they are empty or wide the {@link Sieve} passes the time in which nothing is to be found.
 *
 * <p>MySQL lets through some clicks that a filter then drops. While those fill the answers, more are asked for at once.
 */
final class LogWalk {
    private static final int WIDE_WINDOW = 10_000;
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

        Cursor cursor() {
            return Cursor.of(time, id);
        }

        long end() {
            return id > 0 ? time + 1 : time;
        }
    }

    private final Statements sql;
    private final Scope scope;
    private final Filter filter;
    private final long oldest;
    private final int limit;
    private final List<StoredClick> found = new ArrayList<>();
    private Position position;
    private long windowRows;
    private int asked;

    LogWalk(Statements sql, Scope scope, Filter filter, long oldest, Position start, int limit) {
        this.sql = sql;
        this.scope = scope;
        this.filter = filter;
        this.oldest = oldest;
        this.limit = limit;
        this.position = start;
        this.asked = limit + 1;
        this.windowRows = 2L * asked;
    }

    /** When its time is up, the page ends where the walk has got to, however short it is. */
    Uni<Page<StoredClick>> walk(BooleanSupplier hasTime) {
        if (filter.passesNone()) {
            return Uni.createFrom().item(new Page<>(List.of(), null));
        }
        return Steps.whileMore(() -> windowStart()
                        .chain(this::read)
                        .chain(() -> sift(hasTime))
                        .replaceWith(() -> isUnfinished() && hasTime.getAsBoolean()))
                .replaceWith(this::page);
    }

    private boolean isUnfinished() {
        return found.size() <= limit && position.end() > oldest;
    }

    private Page<StoredClick> page() {
        return isUnfinished()
                ? new Page<>(found, position.cursor().toString())
                : Page.of(found, limit, click -> Position.of(click).cursor());
    }

    private Uni<?> sift(BooleanSupplier hasTime) {
        return isUnfinished() && (found.isEmpty() || windowRows >= WIDE_WINDOW)
                ? Sieve.noneSince(sql, scope, filter, position.end(), time -> time > oldest && hasTime.getAsBoolean())
                        .invoke(this::skipTo)
                : Uni.createFrom().voidItem();
    }

    /** What stopped the sieve may be a short span, so the next window is not among the widest. */
    private void skipTo(long time) {
        if (time < position.end()) {
            position = Position.before(time);
            windowRows = WIDE_WINDOW;
        }
    }

    private Uni<Long> windowStart() {
        if (!scope.isGroup() && filter.keys().isEmpty()) {
            return Uni.createFrom().item(oldest);
        }
        String newest = scope.isGroup() ? "newest" : "(quarter + 1) * " + Quarter.MILLIS + " - 1";
        SqlText select = new SqlText("SELECT quarter, clicks + bots, %s FROM %s WHERE %s = "
                        .formatted(
                                newest, scope.kind().countsTable(), scope.kind().idColumn()))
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
            asked = Math.max(asked, Math.min(4 * asked, MOST_ASKED));
        } else {
            position = Position.before(from);
            windowRows = Math.min(4 * windowRows, WIDEST_WINDOW);
        }
    }
}

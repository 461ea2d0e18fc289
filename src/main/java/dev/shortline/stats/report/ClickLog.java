package dev.shortline.stats.report;

import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.sql.Statements;
import dev.shortline.stats.Retention;
import dev.shortline.stats.StatsSettings;
import dev.shortline.stats.report.LogWalk.Position;
import dev.shortline.stats.table.Filter;
import dev.shortline.stats.table.Scope;
import dev.shortline.stats.table.StoredClick;
import dev.shortline.stats.table.Terms;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** A link's or a group's clicks, newest first. Whoever calls this has checked the caller's access. */
@Singleton
public final class ClickLog {
    private static final int STREAMED_AT_ONCE = 10_000;
    private static final int CURSOR_KEYS = 2;

    private final ReportPool pool;
    private final Terms terms;
    private final Retention retention;
    private final Clock clock;

    /** How long a page is filled for. The rest of the deadline is left to the window that is then being read. */
    private final Duration patience;

    ClickLog(ReportPool pool, Terms terms, Retention retention, Clock clock, StatsSettings settings) {
        this.pool = pool;
        this.terms = terms;
        this.retention = retention;
        this.clock = clock;
        this.patience = settings.reportDeadline().dividedBy(3);
    }

    /**
     * All the selected clicks, in lists of some thousands. A list is read only when it is asked for, and no connection is
     * held in between, so a slow reader costs nothing. A bad selection is thrown at once.
     */
    public Multi<List<LoggedClick>> stream(Scope scope, Selection selection, ZoneId accountZone, boolean withBots) {
        ClickQuery query = ClickQuery.ever(scope, selection, accountZone);
        return Multi.createBy()
                .repeating()
                .uni(AtomicReference<String>::new, cursor -> nextPage(query, withBots, cursor))
                .whilst(page -> page.next() != null)
                .map(Page::items);
    }

    Uni<Page<LoggedClick>> page(ClickQuery query, boolean withBots, Paging paging) {
        return page(query, withBots, paging.after(CURSOR_KEYS), paging.limit());
    }

    private Uni<Page<LoggedClick>> nextPage(ClickQuery query, boolean withBots, AtomicReference<String> cursor) {
        Optional<Cursor> after = Optional.ofNullable(cursor.get()).map(text -> Cursor.parse(text, CURSOR_KEYS));
        return page(query, withBots, after, STREAMED_AT_ONCE).invoke(page -> cursor.set(page.next()));
    }

    private Uni<Page<LoggedClick>> page(ClickQuery query, boolean withBots, Optional<Cursor> after, int limit) {
        long oldest = Math.max(query.range().fromMillis(), retention.oldestKept());
        long end = query.range().toMillis();
        Position start = after.map(cursor -> new Position(cursor.key(0), cursor.key(1)))
                .filter(position -> position.time() < end)
                .orElse(Position.before(end));
        Instant giveUp = clock.instant().plus(patience);
        return pool.read(snapshot -> Filter.resolve(snapshot, terms, query.filters(), withBots)
                .map(filter -> new LogWalk(snapshot, query.scope(), filter, oldest, start, limit))
                .chain(walk -> walk.walk(() -> clock.instant().isBefore(giveUp)))
                .chain(page -> named(snapshot, page)));
    }

    private Uni<Page<LoggedClick>> named(Statements sql, Page<StoredClick> page) {
        return Labels.load(sql, terms, dimension -> page.items().stream().mapToLong(click -> click.in(dimension)))
                .map(labels -> page.map(click -> LoggedClick.of(click, labels)));
    }
}

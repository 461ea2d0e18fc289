package dev.shortline.stats.upkeep;

import dev.shortline.platform.SideLoop;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.Retention;
import dev.shortline.stats.figures.StoredFigures;
import dev.shortline.stats.summary.Pace;
import dev.shortline.stats.summary.SummaryBuilder;
import dev.shortline.stats.summary.SummaryTable;
import dev.shortline.stats.table.Counts;
import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.Scope.Kind;
import dev.shortline.stats.table.Slice;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Renews the summaries and figures of the links and groups that are due, longest waiting first. Every change of counts
 * makes its scope due and raises its version; one that changes again while it is being renewed goes to the back of the
 * queue.
 */
@Singleton
final class Refresher {
    private static final int AT_ONCE = 200;

    private record Due(long id, long version, long clicks) {}

    private final Sql sql;
    private final SideLoop loop;
    private final StoredFigures figures;
    private final Retention retention;
    private final Pace pace;
    private final Clock clock;

    Refresher(Pools pools, SideLoop loop, StoredFigures figures, Retention retention, Pace pace, Clock clock) {
        this.sql = pools.open("summaries", 1, Duration.ofMinutes(2));
        this.loop = loop;
        this.figures = figures;
        this.retention = retention;
        this.pace = pace;
        this.clock = clock;
    }

    Uni<Boolean> hasWork() {
        return loop.run(due(Kind.GROUP, 1)
                .chain(groups ->
                        groups.isEmpty() ? due(Kind.LINK, 1) : Uni.createFrom().item(groups))
                .map(due -> !due.isEmpty()));
    }

    Uni<Void> refreshDue() {
        return loop.run(Steps.whileMore(() ->
                refresh(Kind.LINK).chain(moreLinks -> refresh(Kind.GROUP).map(moreGroups -> moreLinks || moreGroups))));
    }

    /** Tells whether more may be due. */
    private Uni<Boolean> refresh(Kind kind) {
        return due(kind, AT_ONCE)
                .call(due -> Steps.each(Counts.manageable(due, Due::clicks), some -> refresh(kind, some)))
                .map(due -> due.size() == AT_ONCE);
    }

    private Uni<List<Due>> due(Kind kind, int most) {
        return sql.list(
                row -> new Due(row.getLong(0), row.getLong(1), row.getLong(2)),
                "SELECT %s, version, clicks FROM %s WHERE due_at <= ? ORDER BY due_at LIMIT ?"
                        .formatted(kind.idColumn(), kind.totalsTable()),
                clock.millis(),
                most);
    }

    private Uni<?> refresh(Kind kind, List<Due> due) {
        List<Long> ids = due.stream().map(Due::id).toList();
        Map<Long, Long> dueAgain = new HashMap<>();
        return pace.step(Counts.load(sql, kind, ids, retention.oldestKept(), Quarter.END_OF_TIME))
                .chain(this::needingSummaries)
                .chain(scopes -> Steps.each(scopes, all -> summarise(all, dueAgain)))
                .chain(() -> kind == Kind.LINK
                        ? measure(ids, dueAgain)
                        : Uni.createFrom().voidItem())
                .chain(() -> settle(kind, due, dueAgain));
    }

    /** Most scopes are too quiet for summaries, and need a look only if they still have some from busier days. */
    private Uni<List<Slice>> needingSummaries(List<Slice> scopes) {
        return SummaryTable.summarised(sql, scopes.stream().map(Slice::scope).toList())
                .map(summarised -> scopes.stream()
                        .filter(all -> all.rows() >= SummaryBuilder.FEWEST_ROWS
                                || summarised.contains(all.scope().id()))
                        .toList());
    }

    private Uni<?> summarise(Slice all, Map<Long, Long> dueAgain) {
        return new SummaryBuilder(sql, all, clock.millis(), pace)
                .build()
                .invoke(next -> next.ifPresent(time -> dueAgain.put(all.scope().id(), time)));
    }

    private Uni<?> measure(List<Long> linkIds, Map<Long, Long> dueAgain) {
        return pace.step(figures.refresh(sql, linkIds))
                .invoke(midnights -> midnights.forEach((link, time) -> dueAgain.merge(link, time, Math::min)));
    }

    private Uni<?> settle(Kind kind, List<Due> due, Map<Long, Long> dueAgain) {
        SqlText update = new SqlText("UPDATE %s SET due_at = CASE %s".formatted(kind.totalsTable(), kind.idColumn()));
        for (Due scope : due) {
            update.add(" WHEN ").number(scope.id).add(" THEN IF(version = ").number(scope.version);
            update.add(", ")
                    .value(dueAgain.get(scope.id))
                    .add(", ")
                    .number(clock.millis())
                    .add(")");
        }
        return sql.atomically(update.add(" END WHERE " + kind.idColumn() + " IN ")
                .list(due.stream().map(Due::id).toList()));
    }
}

package dev.shortline.stats;

import dev.shortline.link.LinkMoves;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.table.Counts;
import dev.shortline.stats.table.Quarter;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Takes links' counts from one group to another. The work grows with the quarter-hours in which the links were clicked,
 * not with their clicks: no click names its group, and the groups' summaries go stale by their checksums.
 */
@Singleton
final class Moves implements LinkMoves {
    private static final int LINKS_AT_ONCE = 1_000;

    private record Mover(long linkId, long groupId, long clicks) {}

    private final Ledger ledger;
    private final Clock clock;

    Moves(Ledger ledger, Clock clock) {
        this.ledger = ledger;
        this.clock = clock;
    }

    @Override
    public Uni<Void> moved(Statements tx, Collection<Long> linkIds, long toGroupId) {
        return Steps.inChunks(
                new TreeSet<>(linkIds),
                LINKS_AT_ONCE,
                chunk -> lock(tx, new SqlText("link_id IN ").list(chunk)).chain(movers -> move(tx, movers, toGroupId)));
    }

    /** The clicks themselves are deleted afterwards, by the {@link Eraser}. */
    @Override
    public Uni<Void> purged(Statements tx, Collection<Long> linkIds) {
        return moved(tx, linkIds, Ledger.NO_GROUP);
    }

    private static Uni<List<Mover>> lock(Statements tx, SqlText condition) {
        return tx.list(
                row -> new Mover(row.getLong(0), row.getLong(1), row.getLong(2)),
                new SqlText("SELECT link_id, group_id, clicks FROM link_totals FORCE INDEX (PRIMARY) WHERE ")
                        .add(condition)
                        .add(" ORDER BY link_id LIMIT " + LINKS_AT_ONCE + " FOR UPDATE"));
    }

    private Uni<Void> move(Statements tx, List<Mover> locked, long toGroupId) {
        List<Mover> movers =
                locked.stream().filter(mover -> mover.groupId != toGroupId).toList();
        Map<Long, Long> totals = new HashMap<>();
        for (Mover mover : movers) {
            totals.merge(mover.groupId, -mover.clicks, Long::sum);
            totals.merge(toGroupId, mover.clicks, Long::sum);
        }
        return ledger.addToGroupTotals(tx, totals)
                .chain(() -> Steps.each(Counts.manageable(movers, Mover::clicks), chunk -> {
                    List<Long> linkIds = chunk.stream().map(Mover::linkId).toList();
                    return transferCounts(tx, linkIds, toGroupId).chain(() -> relabel(tx, linkIds, toGroupId));
                }));
    }

    private Uni<Void> transferCounts(Statements tx, List<Long> linkIds, long toGroupId) {
        SqlText select = new SqlText("""
                        SELECT group_id, quarter, SUM(clicks), SUM(bots), BIT_XOR(checksum)
                        FROM link_counts FORCE INDEX (PRIMARY) WHERE link_id IN""").list(linkIds).add(" GROUP BY group_id, quarter");
        List<Count> changes = new ArrayList<>();
        return tx.each(select, row -> {
                    Count leaving = count(row);
                    changes.add(leaving.negated());
                    changes.add(leaving.bookedTo(toGroupId));
                })
                .chain(() -> ledger.addToGroupCounts(tx, changes));
    }

    private Uni<?> relabel(Statements tx, List<Long> linkIds, long toGroupId) {
        SqlText these = new SqlText("group_id = " + toGroupId + " WHERE link_id IN ").list(linkIds);
        return tx.run(new SqlText("UPDATE link_totals SET version = version + 1, due_at = " + clock.millis() + ", ")
                .add(these)
                .add("; UPDATE link_counts SET ")
                .add(these)
                .add("; UPDATE link_figures SET ")
                .add(these));
    }

    private static Count count(Row row) {
        int quarter = row.getInteger(1);
        long lastMoment = Quarter.start(quarter + 1) - 1;
        return new Count(row.getLong(0), quarter, row.getLong(2), row.getLong(3), row.getLong(4), lastMoment);
    }
}

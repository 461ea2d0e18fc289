package dev.shortline.stats;

import dev.shortline.platform.Futures;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.summary.SummaryTable;
import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.Scope;
import dev.shortline.stats.table.StoredClick;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/**
 * Deletes a link's clicks, oldest first and some thousands to a transaction. Each transaction takes its clicks off the
 * counts too, so every figure is right at every moment, and an erasure that was cut short can simply be run again.
 */
@Singleton
public final class Eraser {
    private static final int CLICKS_AT_ONCE = 5_000;
    private static final int LINKS_AT_ONCE = 2_000;

    private final Sql sql;
    private final Ledger ledger;
    private final Retention retention;

    Eraser(Pools pools, Ledger ledger, Retention retention) {
        this.sql = pools.open("eraser", 2, Duration.ofSeconds(20));
        this.ledger = ledger;
        this.retention = retention;
    }

    /** Goes on to the end even if its subscriber leaves. */
    public Uni<Void> erase(long linkId) {
        return Futures.uni(() -> Futures.start(deleteClicks(linkId)
                .chain(() -> locked(linkId, false, tx -> resetTotals(tx, linkId).replaceWith(true)))
                .chain(() -> SummaryTable.delete(sql, Scope.link(linkId)))));
    }

    /** A purged link's totals go last, once the background work has seen it empty and can add no summary for it. */
    public Uni<Void> erasePurged() {
        return purged("EXISTS (SELECT 1 FROM link_counts c WHERE c.link_id = t.link_id)")
                .chain(linkIds -> Steps.each(linkIds, this::erase))
                .chain(() -> purged("due_at IS NULL"))
                .chain(linkIds -> Steps.inChunks(linkIds, LINKS_AT_ONCE, this::forget));
    }

    private Uni<List<Long>> purged(String condition) {
        return sql.list(
                row -> row.getLong(0),
                "SELECT link_id FROM link_totals t WHERE group_id = ? AND " + condition + " LIMIT ?",
                Ledger.NO_GROUP,
                LINKS_AT_ONCE);
    }

    /** A late click makes its link due again, and so keeps the row for the next round. */
    private Uni<Void> forget(List<Long> linkIds) {
        return sql.atomically(new SqlText("""
                DELETE t FROM link_totals t
                WHERE due_at IS NULL AND NOT EXISTS (SELECT 1 FROM link_counts c WHERE c.link_id = t.link_id) AND t.link_id IN""")
                .list(linkIds)
                .add("; DELETE FROM link_figures WHERE link_id IN ")
                .list(linkIds));
    }

    private Uni<Void> deleteClicks(long linkId) {
        AtomicLong from = new AtomicLong();
        return Steps.whileMore(() -> locked(linkId, List.<StoredClick>of(), tx -> deleteOldest(tx, linkId, from.get()))
                .invoke(deleted -> deleted.forEach(click -> from.set(click.key().time())))
                .map(deleted -> deleted.size() == CLICKS_AT_ONCE));
    }

    /** A link without totals has never had a click. */
    private <T> Uni<T> locked(long linkId, T withoutTotals, Function<Statements, Uni<T>> work) {
        return sql.transaction(tx -> tx.run("SELECT 1 FROM link_totals WHERE link_id = ? FOR UPDATE", linkId)
                .chain(found -> found.size() == 0 ? Uni.createFrom().item(withoutTotals) : work.apply(tx)));
    }

    private Uni<List<StoredClick>> deleteOldest(Statements tx, long linkId, long from) {
        String select = StoredClick.SELECT + " WHERE link_id = ? AND time >= ? ORDER BY time, id LIMIT ?";
        return tx.list(StoredClick::read, select, linkId, from, CLICKS_AT_ONCE)
                .call(clicks -> clicks.isEmpty() ? Uni.createFrom().voidItem() : tx.run(delete(linkId, clicks)))
                .call(clicks -> ledger.book(
                        tx, Count.of(clicks).stream().map(Count::negated).toList()));
    }

    /** By id, which spares clicks that a consumer has written but not yet counted. The sum keeps MySQL to one range. */
    private static SqlText delete(long linkId, List<StoredClick> clicks) {
        return new SqlText("DELETE FROM clicks WHERE link_id = " + linkId + " AND time BETWEEN ")
                .number(clicks.getFirst().key().time())
                .add(" AND ")
                .number(clicks.getLast().key().time())
                .add(" AND id + 0 IN ")
                .list(clicks.stream().map(click -> click.key().id()).toList());
    }

    /** A total also holds clicks that have no rows: those past retention, and those from before an import. */
    private Uni<?> resetTotals(Statements tx, long linkId) {
        String uncounted = """
                SELECT group_id, clicks - (SELECT COALESCE(SUM(c.clicks), 0) FROM link_counts c WHERE c.link_id = ? AND quarter >= ?)
                FROM link_totals WHERE link_id = ?""";
        return tx.run(uncounted, linkId, Quarter.of(retention.oldestKept()), linkId)
                .map(rows -> rows.iterator().next())
                .call(row -> ledger.addToLinkTotals(tx, Map.of(linkId, -row.getLong(1))))
                .call(row -> ledger.addToGroupTotals(tx, Map.of(row.getLong(0), -row.getLong(1))))
                .call(() -> tx.run("UPDATE link_totals SET earlier = 0 WHERE link_id = ?", linkId))
                .call(() -> tx.run("DELETE FROM link_counts WHERE link_id = ? AND clicks + bots <= 0", linkId))
                .call(() -> tx.run("DELETE FROM link_figures WHERE link_id = ?", linkId));
    }
}

package dev.shortline.link;

import dev.shortline.platform.Coalescer;
import dev.shortline.platform.sql.NewRow;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps {@code maxClicks} exact. The count is in MySQL, under a row lock, because Redis forgets. Visits that arrive
 * together share a transaction.
 */
@Singleton
public final class ClickCaps {
    private static final int BATCH = 500;
    private static final int QUEUED_BATCHES = 4;
    private static final String COUNTS = "link_caps (link_id, used)";

    private record Visit(long linkId, long cap, boolean spends) {}

    private final Sql sql;
    private final LinkEvents events;
    private final Coalescer<Visit, Boolean> visits;

    ClickCaps(Pools pools, LinkEvents events, Vertx vertx) {
        this.sql = pools.open("caps", 2, Duration.ofSeconds(2));
        this.events = events;
        this.visits = Coalescer.of(
                vertx,
                Coalescer.Limits.of(BATCH).withRounds(QUEUED_BATCHES),
                batch -> sql.transaction(tx -> decide(tx, batch)));
    }

    /** Spends one click, if one is left. */
    public Future<Boolean> spend(long linkId, long cap) {
        return visits.submit(new Visit(linkId, cap, true));
    }

    public Future<Boolean> hasClicksLeft(long linkId, long cap) {
        return visits.submit(new Visit(linkId, cap, false));
    }

    /** For a link that is imported with some of its cap spent. */
    public static NewRow spent(long linkId, long clicks) {
        return new NewRow(COUNTS, List.of(linkId, clicks));
    }

    /** Appends the statement that counts clicks made before a link had a cap. */
    public static SqlText startAt(SqlText transaction, long linkId, long clicks) {
        return transaction.add(";").add(upsert(List.of(Map.entry(linkId, clicks)), "GREATEST(used, VALUES(used))"));
    }

    /** How many clicks each link has spent. One that has spent none may be left out. */
    static Uni<Map<Long, Long>> used(Statements sql, Collection<Long> linkIds) {
        SqlText select = new SqlText("SELECT link_id, used FROM link_caps WHERE link_id IN ").list(linkIds);
        return linkIds.isEmpty()
                ? Uni.createFrom().item(Map.of())
                : sql.map(row -> row.getLong(0), row -> row.getLong(1), select);
    }

    /** The upsert changes no count: it makes missing rows, and locks them all, in key order. */
    private Uni<List<Boolean>> decide(Statements tx, List<Visit> batch) {
        List<Long> linkIds =
                batch.stream().map(Visit::linkId).distinct().sorted().toList();
        return tx.run(upsert(linkIds.stream().map(id -> Map.entry(id, 0L)).toList(), "used"))
                .chain(() -> used(tx, linkIds))
                .chain(before -> grant(tx, batch, before));
    }

    private Uni<List<Boolean>> grant(Statements tx, List<Visit> batch, Map<Long, Long> before) {
        Map<Long, Long> after = new HashMap<>(before);
        List<Boolean> granted = batch.stream().map(visit -> grant(visit, after)).toList();
        if (after.equals(before)) {
            return Uni.createFrom().item(granted);
        }
        List<Long> usedUp = batch.stream()
                .filter(visit -> isOpen(visit, before) && !isOpen(visit, after))
                .map(Visit::linkId)
                .toList();
        return links(tx, usedUp)
                .map(links ->
                        events.append(upsert(after.entrySet(), "VALUES(used)"), LinkListener.Event.USED_UP, links))
                .chain(tx::run)
                .replaceWith(granted);
    }

    private static boolean grant(Visit visit, Map<Long, Long> used) {
        boolean open = isOpen(visit, used);
        if (open && visit.spends()) {
            used.merge(visit.linkId(), 1L, Long::sum);
        }
        return open;
    }

    private static boolean isOpen(Visit visit, Map<Long, Long> used) {
        return used.getOrDefault(visit.linkId(), 0L) < visit.cap();
    }

    private static SqlText upsert(Collection<Map.Entry<Long, Long>> counts, String onDuplicate) {
        return new SqlText("INSERT INTO " + COUNTS + " VALUES ")
                .rows(counts, count -> SqlText.row(count.getKey(), count.getValue()))
                .add(" ON DUPLICATE KEY UPDATE used = " + onDuplicate);
    }

    private static Uni<List<Link>> links(Statements tx, List<Long> ids) {
        return ids.isEmpty()
                ? Uni.createFrom().item(List.of())
                : tx.list(LinkRows::read, new SqlText("SELECT * FROM links WHERE id IN ").list(ids));
    }
}

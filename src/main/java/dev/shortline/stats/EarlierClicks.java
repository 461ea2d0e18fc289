package dev.shortline.stats;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Map;
import java.util.TreeMap;

/** The clicks that imported links had elsewhere. They show in a link's {@code total.clicks}, and in no report. */
@Singleton
public final class EarlierClicks {
    private static final int STATEMENT_LINKS = 1_000;

    private final Clock clock;

    EarlierClicks(Clock clock) {
        this.clock = clock;
    }

    /** Sets, and does not add, so it may be repeated. It works on a pool and inside a transaction. */
    public Uni<Void> set(Statements sql, Map<Long, Long> clicksByLinkId) {
        Map<Long, Long> sorted = new TreeMap<>(clicksByLinkId);
        long now = clock.millis();
        return LinkGroups.openTotals(sql, sorted.keySet())
                .chain(
                        () -> Steps.inChunks(
                                sorted.entrySet(),
                                STATEMENT_LINKS,
                                chunk -> sql.run(
                                        new SqlText(
                                                        "INSERT INTO link_totals (link_id, group_id, earlier, due_at) VALUES ")
                                                .rows(
                                                        chunk,
                                                        link -> SqlText.row(
                                                                link.getKey(), Ledger.NO_GROUP, link.getValue(), now))
                                                .add(
                                                        " ON DUPLICATE KEY UPDATE earlier = VALUES(earlier), version = version + 1, due_at = VALUES(due_at)"))));
    }
}

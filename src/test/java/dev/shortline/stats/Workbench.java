package dev.shortline.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.errorprone.annotations.FormatMethod;
import dev.shortline.link.LinkMoves;
import dev.shortline.platform.lock.Claim;
import dev.shortline.platform.lock.Locks;
import dev.shortline.platform.sql.NewRow;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.testing.Api;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts clicks in at any time, past the journal and Kafka, and looks at what the tables then hold. */
@Singleton
public final class Workbench {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final ClickStore store;
    private final Sql sql;
    private final LinkMoves moves;
    private final Locks locks;
    private final EarlierClicks earlier;

    Workbench(ClickStore store, Sql sql, LinkMoves moves, Locks locks, EarlierClicks earlier) {
        this.store = store;
        this.sql = sql;
        this.moves = moves;
        this.locks = locks;
        this.earlier = earlier;
    }

    public static <T> T done(Uni<T> work) {
        return work.await().atMost(PATIENCE);
    }

    public static long newLink(Api user) {
        return newLinks(user, user.defaultGroupId(), 1).getFirst();
    }

    public static List<Long> newLinks(Api user, String groupId, int count) {
        return Stream.generate(() -> user.create("/links", Map.of("url", "https://example.com/", "groupId", groupId)))
                .limit(count)
                .map(Long::valueOf)
                .toList();
    }

    public int store(List<EnrichedClick> clicks) {
        return store(Clicks.batch(clicks));
    }

    public int store(ClickBatch... batches) {
        return done(store.store(List.of(batches)));
    }

    public void setEarlier(long linkId, String groupId, long clicks) {
        NewRow total = earlier.of(linkId, Long.parseLong(groupId), clicks);
        done(sql.atomically(NewRow.insertAll(new SqlText("DO 0"), List.of(total))));
    }

    /** Without the groups' lock, as when Redis is down, so that only MySQL keeps things right. */
    public void move(long linkId, String groupId) {
        long to = Long.parseLong(groupId);
        done(sql.transaction(tx -> tx.run("UPDATE links SET group_id = ? WHERE id = ?", to, linkId)
                .chain(() -> moves.moved(tx, List.of(linkId), to))));
    }

    @FormatMethod
    public void run(String statement, Object... values) {
        done(sql.run(new SqlText(statement.formatted(values))));
    }

    @FormatMethod
    public long number(String select, Object... values) {
        return done(sql.list(row -> row.getLong(0), new SqlText(select.formatted(values))))
                .getFirst();
    }

    public void awaitBackgroundWork() {
        await().atMost(PATIENCE).until(() -> number("""
                        SELECT (SELECT COUNT(*) FROM link_totals WHERE due_at <= %1$d)
                            + (SELECT COUNT(*) FROM group_totals WHERE due_at <= %1$d)""", System.currentTimeMillis()) == 0);
    }

    public void withoutBackgroundWork(Runnable test) {
        locks.holding(
                        Claim.mutex("summaries"),
                        lease -> Uni.createFrom()
                                .voidItem()
                                .emitOn(Infrastructure.getDefaultWorkerPool())
                                .invoke(test))
                .await()
                .atMost(PATIENCE.multipliedBy(3));
    }

    /** Every count and total of the group and of its links must be what its clicks add up to. */
    public void assertBooksBalance(String groupId) {
        String clicks = """
                SELECT link_id, time DIV 900000 AS quarter, 1 - (ASCII(facts) & 1) AS clicks, ASCII(facts) & 1 AS bots, c.id AS checksum
                FROM links l JOIN clicks c ON c.link_id = l.id WHERE group_id = %s""".formatted(groupId);
        String counts = "SELECT * FROM %s WHERE group_id = " + groupId;
        assertThat(sums("link_id, quarter", counts.formatted("link_counts")))
                .isEqualTo(sums("link_id, quarter", clicks));
        assertThat(sums("quarter", counts.formatted("group_counts"))).isEqualTo(sums("quarter", clicks));

        assertThat(List.of(total(counts.formatted("link_totals")), total(counts.formatted("group_totals"))))
                .containsOnly(total(clicks));
    }

    private long total(String rows) {
        return number("SELECT COALESCE(SUM(clicks), 0) FROM (%s) t", rows);
    }

    private List<String> sums(String key, String rows) {
        return done(sql.list(row -> row.getString(0), new SqlText("""
                SELECT CAST(CONCAT_WS(' ', %1$s, SUM(clicks), SUM(bots), BIT_XOR(checksum)) AS CHAR) FROM (%2$s) t
                GROUP BY %1$s HAVING SUM(clicks) <> 0 OR SUM(bots) <> 0 OR BIT_XOR(checksum) <> 0 ORDER BY %1$s""".formatted(key, rows))));
    }
}

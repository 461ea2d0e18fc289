package dev.shortline.link.cache;

import dev.shortline.platform.Background;
import dev.shortline.platform.Ids;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/**
 * Makes sure that Redis hears of every committed change. The change leaves a notice in its own transaction, and
 * delivers it after the commit. If its replica dies first, or cannot reach Redis, any replica's sweep delivers it.
 * Delivering twice does no harm.
 */
@Singleton
public final class CacheOutbox {
    private static final Duration SWEEP_PAUSE = Duration.ofMillis(500);
    private static final int SWEEP_NOTICES = 200;
    private static final int MOST_DELIVERED = 10_000;

    public record Notice(long id, List<String> addresses) {}

    private final AddressCache cache;
    private final Sql sql;
    private final Ids ids;
    private final Counter swept;

    /** Removed in bulk, to spare each write a second commit. One that does not fit is swept like any other. */
    private final BlockingQueue<Long> delivered = new ArrayBlockingQueue<>(MOST_DELIVERED);

    CacheOutbox(AddressCache cache, Sql sql, Ids ids, MeterRegistry metrics) {
        this.cache = cache;
        this.sql = sql;
        this.ids = ids;
        this.swept = metrics.counter("shortline.cache.swept");
    }

    /** Appends the statement that stores a notice of the addresses. */
    public Notice append(SqlText transaction, List<String> addresses) {
        Notice notice = new Notice(ids.next(), addresses);
        transaction
                .add(";INSERT INTO cache_outbox (id, addresses, created_at) VALUES (")
                .number(notice.id())
                .add(",")
                .value(String.join("\n", addresses))
                .add(",UTC_TIMESTAMP(3))");
        return notice;
    }

    /** As {@link #append}, for a transaction that is under way. */
    public Uni<Notice> store(Statements tx, List<String> addresses) {
        SqlText statements = new SqlText("DO 0");
        Notice notice = append(statements, addresses);
        return addresses.isEmpty()
                ? Uni.createFrom().item(notice)
                : tx.run(statements).replaceWith(notice);
    }

    /** Call this after the commit and before answering. It does not fail when Redis is away. */
    public Uni<Void> deliver(Notice notice) {
        return deliver(notice, Map.of());
    }

    /** As {@link #deliver(Notice)}, with the entries of addresses that the change has created. */
    public Uni<Void> deliver(Notice notice, Map<String, String> values) {
        return cache.publish(notice.addresses(), values)
                .invoke(() -> delivered.offer(notice.id()))
                .onFailure(Unavailable.class)
                .recoverWithNull();
    }

    /** Before acknowledging what another request has committed: that one may never deliver its notice. */
    public Uni<Void> announce(List<String> addresses) {
        return cache.publish(addresses, Map.of()).onFailure(Unavailable.class).recoverWithNull();
    }

    void start(@Observes StartupEvent event, Background background) {
        background.every("cache-outbox", SWEEP_PAUSE, () -> Steps.whileMore(this::sweep));
    }

    /** Tells whether more notices may be lingering. */
    private Uni<Boolean> sweep() {
        List<Long> done = new ArrayList<>();
        delivered.drainTo(done);
        return remove(done)
                .chain(this::lingering)
                .call(this::redeliver)
                .map(notices -> notices.size() == SWEEP_NOTICES);
    }

    /** A younger notice is most likely being delivered, or about to be removed, by its writer. */
    private Uni<List<Notice>> lingering() {
        return sql.list(
                row -> new Notice(row.getLong(0), List.of(row.getString(1).split("\n"))), """
                SELECT id, addresses FROM cache_outbox
                WHERE created_at < UTC_TIMESTAMP(3) - INTERVAL 2 SECOND ORDER BY id LIMIT ?""", SWEEP_NOTICES);
    }

    private Uni<Void> redeliver(List<Notice> notices) {
        List<String> addresses =
                notices.stream().flatMap(notice -> notice.addresses().stream()).toList();
        return cache.publish(addresses, Map.of())
                .invoke(() -> swept.increment(notices.size()))
                .chain(() -> remove(notices.stream().map(Notice::id).toList()));
    }

    private Uni<Void> remove(List<Long> noticeIds) {
        return noticeIds.isEmpty()
                ? Uni.createFrom().voidItem()
                : sql.run(new SqlText("DELETE FROM cache_outbox WHERE id IN ").list(noticeIds))
                        .replaceWithVoid();
    }
}

package dev.shortline.webhook;

import dev.shortline.platform.Background;
import dev.shortline.platform.lock.Locks;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import dev.shortline.platform.sql.Utc;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;

/** Keeps every webhook's backlog and log within their bounds. */
@Singleton
final class Upkeep {
    private static final Duration PAUSE = Duration.ofSeconds(10);

    /** A delivery that could not even be tried for this long, with its receiver down or disabled, is given up. */
    private static final Duration PATIENCE = Duration.ofDays(3);

    private static final int KEPT_DELIVERED = 1_000;
    private static final int KEPT_FAILED = 100_000;
    private static final int STEP = 2_000;
    private static final String OF_PILE = " WHERE state = ? AND webhook_id = ?";
    private static final String DELETE = "DELETE FROM webhook_deliveries" + OF_PILE;

    private static final String PILES = """
            SELECT d.*, w.id IS NULL AS orphaned
            FROM (SELECT state, webhook_id, COUNT(*) AS deliveries, SUM(size) AS bytes, MIN(due_at) AS oldest
                  FROM webhook_deliveries GROUP BY state, webhook_id) d
            LEFT JOIN webhooks w ON w.id = d.webhook_id""";

    /** One webhook's deliveries in one state. */
    private record Pile(String state, long webhookId, long deliveries, long bytes, Instant oldest, boolean orphaned) {
        static Pile read(Row row) {
            return new Pile(
                    row.getString("state"),
                    row.getLong("webhook_id"),
                    row.getLong("deliveries"),
                    row.getLong("bytes"),
                    Utc.time(row, "oldest"),
                    row.getInteger("orphaned") == 1);
        }

        boolean isPending() {
            return state.equals(Delivery.PENDING);
        }
    }

    private final Sql sql;
    private final WebhookSettings settings;
    private final Clock clock;
    private final Counter overflows;

    Upkeep(Sql sql, WebhookSettings settings, Clock clock, MeterRegistry metrics) {
        this.sql = sql;
        this.settings = settings;
        this.clock = clock;
        this.overflows = metrics.counter("shortline.webhook.overflows");
    }

    void start(@Observes StartupEvent event, Background background, Locks locks) {
        background.every("webhook-upkeep", PAUSE, () -> locks.ifFreeOrDown("webhook-upkeep", this::run));
    }

    Uni<Void> run() {
        return sql.list(Pile::read, PILES).call(this::markOverflowing).chain(piles -> Steps.each(piles, this::tidy));
    }

    private Uni<?> markOverflowing(List<Pile> piles) {
        List<Long> full = piles.stream()
                .filter(pile ->
                        pile.isPending() && pile.bytes() >= settings.backlog().asLongValue())
                .map(Pile::webhookId)
                .toList();
        overflows.increment(full.size());
        return sql.run(new SqlText("UPDATE webhooks SET overflowed_at = ")
                .value(clock.instant())
                .add(", overflowing = (id IN ")
                .list(full)
                .add(") IS TRUE WHERE overflowing OR id IN ")
                .list(full));
    }

    private Uni<Void> tidy(Pile pile) {
        if (pile.orphaned()) {
            return Steps.deleteAll(sql, DELETE, pile.state(), pile.webhookId());
        }
        return pile.isPending() ? giveUpOverdue(pile) : trim(pile).chain(() -> forgetOld(pile));
    }

    private Uni<Void> giveUpOverdue(Pile pile) {
        Instant now = clock.instant();
        String update = "UPDATE webhook_deliveries SET state = 'failed', due_at = ?" + OF_PILE
                + " AND due_at < ? LIMIT " + STEP;
        return pile.oldest().isAfter(now.minus(PATIENCE))
                ? Uni.createFrom().voidItem()
                : Steps.whileMore(() -> sql.update(update, now, pile.state(), pile.webhookId(), now.minus(PATIENCE))
                        .map(updated -> updated == STEP));
    }

    /** A log is bounded by count and by bytes, the latter judged from the mean size. */
    private Uni<Void> trim(Pile pile) {
        long fitting = settings.backlog().asLongValue() * pile.deliveries() / pile.bytes();
        long excess = pile.deliveries()
                - Math.min(fitting, pile.state().equals(Delivery.FAILED) ? KEPT_FAILED : KEPT_DELIVERED);
        List<Long> steps = LongStream.iterate(excess, left -> left > 0, left -> left - STEP)
                .mapToObj(left -> Math.min(left, STEP))
                .toList();
        return Steps.each(
                steps, rows -> sql.update(DELETE + " ORDER BY due_at LIMIT ?", pile.state(), pile.webhookId(), rows));
    }

    private Uni<Void> forgetOld(Pile pile) {
        Instant oldestKept = clock.instant().minus(settings.retention());
        return pile.oldest().isAfter(oldestKept)
                ? Uni.createFrom().voidItem()
                : Steps.deleteAll(sql, DELETE + " AND due_at < ?", pile.state(), pile.webhookId(), oldestKept);
    }
}

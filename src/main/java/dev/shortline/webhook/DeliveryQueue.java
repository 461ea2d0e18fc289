package dev.shortline.webhook;

import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The pending deliveries, as the {@link Dispatcher} works through them. It has its own connections to MySQL. */
@Singleton
final class DeliveryQueue {
    static final int WAVE = 16;

    /** A larger message goes alone. */
    private static final int WAVE_BYTES = 256 << 10;

    private static final String READY = """
            SELECT w.id
            FROM (SELECT webhook_id, MIN(due_at) AS due_at FROM webhook_deliveries
                  WHERE state = 'pending' GROUP BY state, webhook_id) d
            JOIN webhooks w ON w.id = d.webhook_id
            JOIN accounts a ON a.id = w.account_id
            WHERE w.enabled AND a.enabled AND GREATEST(d.due_at, w.leased_until, w.paused_until) <= CAST(? AS DATETIME(3))
            ORDER BY w.leased_until LIMIT ?""";

    private static final String LEASE = """
            UPDATE webhooks SET leased_until = ?
            WHERE id = ? AND enabled AND leased_until <= ? AND paused_until <= ?
                AND (SELECT a.enabled FROM accounts a WHERE a.id = account_id)""";

    private static final String DUE = """
            SELECT id, size FROM webhook_deliveries FORCE INDEX (webhook_deliveries_by_state)
            WHERE state = 'pending' AND webhook_id = ? AND due_at <= ? ORDER BY due_at, id LIMIT ?""";

    /** The account may have been removed from the group since the event. A deleted group hides nothing from anyone. */
    private static final String MESSAGES = """
            SELECT d.id, d.payload, d.attempts, g.id IS NOT NULL AND m.group_id IS NULL AS withheld
            FROM webhook_deliveries d
            JOIN webhooks w ON w.id = d.webhook_id
            LEFT JOIN link_groups g ON g.id = d.group_id
            LEFT JOIN group_members m ON m.account_id = w.account_id AND m.group_id = d.group_id
            WHERE\s""";

    private record Entry(long id, int size) {}

    private final Sql sql;
    private final Clock clock;

    DeliveryQueue(Pools pools, Clock clock) {
        this.sql = pools.open("webhooks", 4, Duration.ofSeconds(10));
        this.clock = clock;
    }

    /** The webhooks that could be sent something now; first those whose last wave is longest ago. */
    Uni<List<Long>> ready(int most) {
        return sql.list(row -> row.getLong(0), READY, clock.instant(), most);
    }

    /** Empty if another replica has the webhook, or if it is to be left alone. */
    Uni<Optional<Webhook>> lease(long webhookId, Instant until) {
        Instant now = clock.instant();
        return sql.update(LEASE, until, webhookId, now, now)
                .chain(leased -> leased == 0
                        ? Uni.createFrom().item(Optional.<Webhook>empty())
                        : sql.first(Webhook::read, "SELECT * FROM webhooks WHERE id = ?", webhookId));
    }

    /** The next wave. A receiver that was down gets a single message, until it takes one. */
    Uni<List<Message>> due(Webhook webhook) {
        int most = webhook.downWaves() > 0 ? 1 : WAVE;
        return sql.list(
                        row -> new Entry(row.getLong("id"), row.getInteger("size")),
                        DUE,
                        webhook.id(),
                        clock.instant(),
                        most)
                .chain(entries -> entries.isEmpty()
                        ? Uni.createFrom().item(List.<Message>of())
                        : load(
                                webhook,
                                Steps.chunks(entries, WAVE_BYTES, Entry::size).getFirst()));
    }

    private Uni<List<Message>> load(Webhook webhook, List<Entry> entries) {
        List<Message> messages = new ArrayList<>();
        List<Message> withheld = new ArrayList<>();
        SqlText select = among(
                new SqlText(MESSAGES), webhook, entries.stream().map(Entry::id).toList());
        return sql.each(select, row -> (row.getInteger("withheld") == 1 ? withheld : messages).add(Message.read(row)))
                .call(() -> discard(webhook, withheld))
                .replaceWith(messages);
    }

    private Uni<?> discard(Webhook webhook, List<Message> messages) {
        List<Long> ids = messages.stream().map(Message::id).toList();
        return ids.isEmpty()
                ? Uni.createFrom().voidItem()
                : sql.run(among(new SqlText("DELETE d FROM webhook_deliveries d WHERE "), webhook, ids));
    }

    private static SqlText among(SqlText text, Webhook webhook, List<Long> ids) {
        return text.add("d.webhook_id = ")
                .number(webhook.id())
                .add(" AND d.id IN ")
                .list(ids);
    }

    /** Records the wave and ends the lease. */
    Uni<Void> finish(Wave wave, Instant lease) {
        SqlText statements = new SqlText("UPDATE webhooks SET leased_until = ")
                .value(wave.end())
                .add(", paused_until = ")
                .value(wave.pausedUntil())
                .add(", down_waves = ")
                .number(wave.downWaves())
                .add(", failing_since = ")
                .value(wave.failingSince())
                .add(wave.disables() ? ", enabled = FALSE" : "")
                .add(" WHERE id = ")
                .number(wave.webhook().id())
                .add(" AND leased_until = ")
                .value(lease);
        wave.attempts().forEach(attempt -> record(statements, wave, attempt));
        return sql.atomically(statements);
    }

    private static void record(SqlText statements, Wave wave, Attempt attempt) {
        Optional<Duration> pause = attempt.pause(wave.retries());
        String ending = attempt.succeeded() ? Delivery.DELIVERED : Delivery.FAILED;
        statements
                .add(";UPDATE webhook_deliveries d SET attempts = attempts + 1, state = ")
                .value(pause.isPresent() ? Delivery.PENDING : ending)
                .add(", due_at = ")
                .value(wave.end().plus(pause.orElse(Duration.ZERO)))
                .add(", attempted_at = ")
                .value(attempt.time())
                .add(", status = ")
                .value(attempt.status())
                .add(", detail = ")
                .value(attempt.detail())
                .add(" WHERE ");
        among(statements, wave.webhook(), List.of(attempt.message().id()));
    }
}

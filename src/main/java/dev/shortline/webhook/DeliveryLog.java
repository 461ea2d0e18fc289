package dev.shortline.webhook;

import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Parameters;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.outbound.Outbound;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A webhook's deliveries as its owner sees them, and the two that the owner can start: a test and a retry. */
@Singleton
final class DeliveryLog {
    private static final String TEST = "webhook.test";
    private static final String SELECT = """
            SELECT id, type, state, attempts, status, detail, created_at, attempted_at, due_at
            FROM webhook_deliveries WHERE webhook_id = ?""";

    private final Sql sql;
    private final Outbox outbox;
    private final Courier courier;
    private final Clock clock;

    DeliveryLog(Sql sql, Outbox outbox, Outbound outbound, Signer signer, Clock clock) {
        this.sql = sql;
        this.outbox = outbox;
        this.courier = new Courier(outbound, 64, 4, signer, clock);
        this.clock = clock;
    }

    Uni<Page<Delivery>> page(Webhook webhook, @Nullable String state, Paging paging) {
        String wanted = state == null
                ? ""
                : Parameters.choice("state", state, Delivery.PENDING, Delivery.DELIVERED, Delivery.FAILED);
        return sql.list(
                        Delivery::read,
                        SELECT + " AND id < ? AND state " + (state == null ? "<>" : "=")
                                + " ? ORDER BY id DESC LIMIT ?",
                        webhook.id(),
                        paging.afterKey(Long.MAX_VALUE),
                        wanted,
                        paging.limit() + 1)
                .map(rows -> Page.of(rows, paging.limit(), delivery -> Cursor.of(Long.parseLong(delivery.id()))));
    }

    Uni<byte[]> payload(Webhook webhook, String id) {
        return sql.first(
                        row -> row.getBuffer("payload").getBytes(),
                        "SELECT payload FROM webhook_deliveries WHERE webhook_id = ? AND id = ?",
                        webhook.id(),
                        parse(id))
                .map(found -> found.orElseThrow(DeliveryLog::missing));
    }

    Uni<Delivery> retry(Webhook webhook, String id) {
        return sql.update(
                        "UPDATE webhook_deliveries SET state = 'pending', due_at = ? WHERE webhook_id = ? AND id = ?",
                        clock.instant(),
                        webhook.id(),
                        parse(id))
                .chain(() -> read(webhook, parse(id)))
                .call(() -> endPause(webhook));
    }

    /** A test is tried once. If it gets through, what has been waiting for the receiver follows. */
    Uni<Delivery> test(Webhook webhook) {
        Message message = outbox.message(TEST, Map.of("webhookId", Long.toString(webhook.id())));
        return courier.send(webhook, message)
                .call(attempt -> sql.run(entry(webhook, attempt)))
                .call(attempt -> attempt.succeeded()
                        ? endPause(webhook)
                        : Uni.createFrom().voidItem())
                .chain(() -> read(webhook, message.id()));
    }

    private static SqlText entry(Webhook webhook, Attempt attempt) {
        byte[] payload = attempt.message().payload().getBytes();
        return new SqlText("""
                INSERT INTO webhook_deliveries (webhook_id, id, type, payload, size, state, attempts, status, detail,
                    created_at, attempted_at, due_at) VALUES\s""")
                .list(Arrays.asList(
                        webhook.id(),
                        attempt.message().id(),
                        TEST,
                        payload,
                        payload.length,
                        attempt.succeeded() ? Delivery.DELIVERED : Delivery.FAILED,
                        1,
                        attempt.status(),
                        attempt.detail(),
                        attempt.time(),
                        attempt.time(),
                        attempt.time()));
    }

    private Uni<?> endPause(Webhook webhook) {
        return sql.update("UPDATE webhooks SET paused_until = created_at WHERE id = ?", webhook.id());
    }

    private Uni<Delivery> read(Webhook webhook, long id) {
        return sql.first(Delivery::read, SELECT + " AND id = ?", webhook.id(), id)
                .map(found -> found.orElseThrow(DeliveryLog::missing));
    }

    private static long parse(String id) {
        return Ids.parse(id).orElseThrow(DeliveryLog::missing);
    }

    private static Problem missing() {
        return Problem.notFound("delivery");
    }
}

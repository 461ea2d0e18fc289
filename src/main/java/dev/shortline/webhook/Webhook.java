package dev.shortline.webhook;

import dev.shortline.platform.sql.Utc;
import io.vertx.sqlclient.Row;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A stored webhook. */
record Webhook(
        long id,
        long accountId,
        WebhookFields fields,
        int keyVersion,
        @Nullable Instant keyChangedAt,
        Instant createdAt,
        int downWaves,
        @Nullable Instant failingSince,
        @Nullable Instant overflowedAt) {

    @Schema(name = "Webhook")
    record View(
            String id,
            String url,
            List<EventType> events,
            @Nullable String description,
            @Nullable String groupId,
            boolean enabled,
            Instant createdAt,

            @Schema(description = "Since when nothing could be delivered") @Nullable
            Instant failingSince,

            @Schema(description = "When it last missed events because its backlog was full") @Nullable
            Instant overflowedAt,

            @Schema(description = "The signing secret. It is shown only when it is new.") @Nullable
            String secret) {}

    static Webhook read(Row row) {
        WebhookFields fields = new WebhookFields(
                row.getString("url"),
                EventType.of(row.getInteger("events")),
                row.getString("description"),
                Objects.toString(row.getLong("group_id"), null),
                row.getBoolean("enabled"));
        return new Webhook(
                row.getLong("id"),
                row.getLong("account_id"),
                fields,
                row.getInteger("key_version"),
                Utc.timeOrNull(row, "key_changed_at"),
                Utc.time(row, "created_at"),
                row.getInteger("down_waves"),
                Utc.timeOrNull(row, "failing_since"),
                Utc.timeOrNull(row, "overflowed_at"));
    }

    View view(@Nullable String secret) {
        return new View(
                Long.toString(id),
                fields.url(),
                fields.events(),
                fields.description(),
                fields.groupId(),
                Boolean.TRUE.equals(fields.enabled()),
                createdAt,
                failingSince,
                overflowedAt,
                secret);
    }
}

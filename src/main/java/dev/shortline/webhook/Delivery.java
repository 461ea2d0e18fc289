package dev.shortline.webhook;

import dev.shortline.platform.sql.Utc;
import io.vertx.sqlclient.Row;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One event on its way to one webhook, with the outcome of its latest attempt.")
record Delivery(
        @Schema(description = "The `webhook-id` header is this, after `msg_`")
        String id,

        String type,

        @Schema(enumeration = {Delivery.PENDING, Delivery.DELIVERED, Delivery.FAILED})
        String state,

        int attempts,

        @Schema(description = "The receiver's HTTP status") @Nullable
        Integer status,

        @Schema(description = "The start of the receiver's answer, or why there was none") @Nullable
        String detail,

        Instant createdAt,
        @Nullable Instant attemptedAt,
        @Nullable Instant nextAttemptAt) {

    static final String PENDING = "pending";
    static final String DELIVERED = "delivered";
    static final String FAILED = "failed";

    static Delivery read(Row row) {
        String state = row.getString("state");
        return new Delivery(
                row.getLong("id").toString(),
                row.getString("type"),
                state,
                row.getInteger("attempts"),
                row.getInteger("status"),
                row.getString("detail"),
                Utc.time(row, "created_at"),
                Utc.timeOrNull(row, "attempted_at"),
                state.equals(PENDING) ? Utc.time(row, "due_at") : null);
    }
}

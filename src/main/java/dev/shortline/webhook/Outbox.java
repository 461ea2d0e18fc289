package dev.shortline.webhook;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortline.platform.Ids;
import dev.shortline.platform.sql.SqlText;
import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Stores events in the transaction that causes them, once for each webhook whose account may see their group. */
@Singleton
final class Outbox {

    /** Something that happened in a group, with what becomes the payload's {@code data}. */
    record Event(long groupId, Object data) {}

    private final ObjectMapper json;
    private final Ids ids;
    private final Clock clock;

    Outbox(ObjectMapper json, Ids ids, Clock clock) {
        this.json = json;
        this.ids = ids;
        this.clock = clock;
    }

    Message message(String type, Object data) {
        ObjectNode payload = json.createObjectNode()
                .put("type", type)
                .put("timestamp", clock.instant().toString())
                .putPOJO("data", data);
        return new Message(ids.next(), Json.encodeToBuffer(payload), 0);
    }

    /** One statement, for one or more events. */
    SqlText insert(EventType type, List<Event> events) {
        Instant now = clock.instant();
        SqlText insert = new SqlText("""
                INSERT INTO webhook_deliveries (webhook_id, id, group_id, payload, size, state, type, due_at, created_at)
                SELECT w.id, e.id, e.group_id, e.payload, LENGTH(e.payload), 'pending',\s""");
        insert.value(type.text()).add(",").value(now).add(",").value(now).add(" FROM " + Audience.LISTENERS);
        String before = "JOIN (SELECT ";
        for (Event event : events) {
            Message message = message(type.text(), event.data());
            insert.add(before)
                    .number(message.id())
                    .add(" id,")
                    .number(event.groupId())
                    .add(" group_id,");
            insert.value(message.payload().getBytes()).add(" payload");
            before = " UNION ALL SELECT ";
        }
        return insert.add(") e ON e.group_id = m.group_id WHERE w.events & ").number(type.bit());
    }
}

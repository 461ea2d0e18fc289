package dev.shortline.webhook;

import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;

/**
 * An event as it is sent.
 *
 * @param attempts how many were made before
 */
record Message(long id, Buffer payload, int attempts) {

    static Message read(Row row) {
        return new Message(row.getLong("id"), row.getBuffer("payload"), row.getInteger("attempts"));
    }
}

package dev.shortline.webhook;

import io.vertx.core.buffer.Buffer;

/**
 * An event as it is sent.
 *
 * @param attempts how many were made before
 */
record Message(long id, Buffer payload, int attempts) {}

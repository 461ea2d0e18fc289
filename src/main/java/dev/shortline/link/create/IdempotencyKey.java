package dev.shortline.link.create;

import dev.shortline.platform.http.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Names one attempt to create a link.
 *
 * @param row the link's place in its batch; a single link is in row 0
 */
record IdempotencyKey(String text, int row) {
    static final String HEADER = "Idempotency-Key";

    static @Nullable IdempotencyKey parse(@Nullable String header) {
        String text = Texts.optional(HEADER, header, 255);
        return text == null ? null : new IdempotencyKey(text, 0);
    }

    IdempotencyKey forRow(int place) {
        return new IdempotencyKey(text, place);
    }
}

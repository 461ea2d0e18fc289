package dev.shortline.platform.http;

import java.nio.ByteBuffer;
import java.util.Base64;

/** A place in an ordered list: the sort keys of the last row seen. It grants nothing, so it needs no signature. */
public final class Cursor {
    private final ByteBuffer keys;

    private Cursor(byte[] bytes) {
        keys = ByteBuffer.wrap(bytes);
    }

    public static Cursor of(long... keys) {
        ByteBuffer bytes = ByteBuffer.allocate(keys.length * Long.BYTES);
        bytes.asLongBuffer().put(keys);
        return new Cursor(bytes.array());
    }

    public static Cursor parse(String text, int keys) {
        int characters = (keys * Long.SIZE + 5) / 6;
        if (text.length() != characters || !text.matches("[\\w-]*")) {
            throw invalid();
        }
        return new Cursor(Base64.getUrlDecoder().decode(text));
    }

    public static Problem invalid() {
        return Problem.invalid(
                "cursor", "This is not a cursor of this list. Pass the previous page's `next` unchanged.");
    }

    public long key(int index) {
        return keys.getLong(index * Long.BYTES);
    }

    @Override
    public String toString() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(keys.array());
    }
}

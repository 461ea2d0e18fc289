package dev.shortline.click;

import static dev.shortline.click.BatchFormat.COOKIE_BROUGHT;
import static dev.shortline.click.BatchFormat.COOKIE_OFFERED;
import static dev.shortline.click.BatchFormat.FRAMING_BYTES;
import static dev.shortline.click.BatchFormat.HEADER_BYTES;
import static dev.shortline.click.BatchFormat.IPV4;
import static dev.shortline.click.BatchFormat.MAGIC;
import static dev.shortline.click.BatchFormat.QR;
import static dev.shortline.click.BatchFormat.TEXT;
import static dev.shortline.click.BatchFormat.VERSION;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.visitor.Address;
import dev.shortline.visitor.Visitor;
import dev.shortline.visitor.Visitor.Cookie;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.zip.CRC32C;

/** Reads {@link BatchFormat}. Whatever the bytes, it takes time and memory in proportion to their length. */
public final class BatchDecoder {
    /** The sound start of some bytes, and how many of them it takes up. */
    public record Intact(Batch batch, int length) {}

    private final byte[] bytes;
    private final ByteBuffer in;
    private final CRC32C checksum = new CRC32C();
    private final List<String> texts = new ArrayList<>(List.of(""));
    private final List<Click> clicks = new ArrayList<>();

    private BatchDecoder(byte[] bytes) {
        this.bytes = bytes;
        this.in = ByteBuffer.wrap(bytes);
    }

    /** Requires every byte to be sound. */
    public static Batch whole(byte[] bytes) throws UnreadableBatch {
        Intact intact = intactStart(bytes);
        if (intact.length() < bytes.length) {
            throw UnreadableBatch.corrupt("it is damaged from byte " + intact.length() + " of " + bytes.length);
        }
        return intact.batch();
    }

    /** Requires a sound header, and reads up to the first frame that is not sound. */
    public static Intact intactStart(byte[] bytes) throws UnreadableBatch {
        return new BatchDecoder(bytes).read();
    }

    private Intact read() throws UnreadableBatch {
        UUID id = readHeader();
        int length = HEADER_BYTES;
        while (readFrame(length)) {
            length = in.limit() + Integer.BYTES;
        }
        return new Intact(new Batch(id, clicks), length);
    }

    private UUID readHeader() throws UnreadableBatch {
        if (!isSound(0, HEADER_BYTES) || (in.getInt(0) & ~0xff) != MAGIC) {
            throw UnreadableBatch.corrupt("it does not start with a sound header");
        }
        int version = in.getInt() & 0xff;
        if (version > VERSION) {
            throw UnreadableBatch.newer(version);
        }
        return new UUID(in.getLong(), in.getLong());
    }

    /** Leaves the buffer's limit at the end of the frame's content. */
    private boolean readFrame(int start) {
        in.clear();
        if (start + FRAMING_BYTES > bytes.length) {
            return false;
        }
        int end = start + FRAMING_BYTES + Short.toUnsignedInt(in.getShort(start));
        if (!isSound(start, end)) {
            return false;
        }
        in.position(start + Short.BYTES).limit(end - Integer.BYTES);
        try {
            readContent();
            return true;
        } catch (BufferUnderflowException | IndexOutOfBoundsException tooShortOrNamesNoText) {
            return false;
        }
    }

    private boolean isSound(int start, int end) {
        if (end > bytes.length) {
            return false;
        }
        checksum.update(bytes, start, end - Integer.BYTES - start);
        return in.getInt(end - Integer.BYTES) == (int) checksum.getValue();
    }

    private void readContent() {
        int flags = in.get();
        if (flags == TEXT) {
            texts.add(new String(bytes, in.position(), in.remaining(), UTF_8));
            return;
        }
        long linkId = in.getLong();
        long time = in.getLong();
        long visitorId = in.getLong();
        Address address = (flags & IPV4) != 0 ? Address.ipv4(in.getInt()) : new Address(in.getLong(), in.getLong());
        Visitor visitor = new Visitor(address, visitorId, cookie(flags), readText(), readText(), readText());
        clicks.add(new Click(linkId, time, visitor, (flags & QR) != 0, readText()));
    }

    private String readText() {
        return texts.get(Short.toUnsignedInt(in.getShort()));
    }

    private static Cookie cookie(int flags) {
        if ((flags & COOKIE_BROUGHT) != 0) {
            return Cookie.BROUGHT;
        }
        return (flags & COOKIE_OFFERED) != 0 ? Cookie.OFFERED : Cookie.WITHHELD;
    }
}

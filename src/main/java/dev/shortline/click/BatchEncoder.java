package dev.shortline.click;

import static dev.shortline.click.BatchFormat.COOKIE_BROUGHT;
import static dev.shortline.click.BatchFormat.COOKIE_OFFERED;
import static dev.shortline.click.BatchFormat.FRAMING_BYTES;
import static dev.shortline.click.BatchFormat.IPV4;
import static dev.shortline.click.BatchFormat.MAGIC;
import static dev.shortline.click.BatchFormat.MAX_TEXT_CHARS;
import static dev.shortline.click.BatchFormat.QR;
import static dev.shortline.click.BatchFormat.TEXT;
import static dev.shortline.click.BatchFormat.VERSION;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.visitor.Address;
import dev.shortline.visitor.Visitor;
import java.nio.ByteBuffer;
import java.util.UUID;
import java.util.zip.CRC32C;

/** Writes one batch in {@link BatchFormat}, click by click. After each click the target holds a whole batch. */
final class BatchEncoder {
    private static final int TEXTS_PER_CLICK = 4;
    private static final int MAX_CLICK_BYTES = 49;

    private final ByteBuffer target;
    private final CRC32C checksum = new CRC32C();
    private final TextNumbers texts;
    private final ByteBuffer clickFrame = ByteBuffer.allocate(FRAMING_BYTES + MAX_CLICK_BYTES);
    private int length;
    private int clicks;

    BatchEncoder(ByteBuffer target, UUID id) {
        this.target = target;
        texts = new TextNumbers(id.getLeastSignificantBits());
        write(ByteBuffer.allocate(BatchFormat.HEADER_BYTES)
                .putInt(MAGIC | VERSION)
                .putLong(id.getMostSignificantBits())
                .putLong(id.getLeastSignificantBits()));
    }

    /** The bytes written so far. */
    int length() {
        return length;
    }

    int clicks() {
        return clicks;
    }

    /** Assumes that all of the click's texts are new, and as long as UTF-8 can make them. */
    boolean hasRoomFor(Click click) {
        Visitor visitor = click.visitor();
        int bytes = clickFrame.capacity()
                + mostBytes(visitor.userAgent())
                + mostBytes(visitor.referrer())
                + mostBytes(visitor.acceptLanguage())
                + mostBytes(click.destination());
        return length + bytes <= target.capacity() && texts.size() + TEXTS_PER_CLICK <= TextNumbers.MOST;
    }

    private static int mostBytes(String text) {
        return FRAMING_BYTES + 1 + 3 * Math.min(text.length(), MAX_TEXT_CHARS);
    }

    /** Texts that are new are written as they are met, and so ahead of the click. */
    void add(Click click) {
        Visitor visitor = click.visitor();
        clickFrame.position(Short.BYTES).put(flags(click));
        clickFrame.putLong(click.linkId()).putLong(click.time()).putLong(visitor.id());
        putAddress(visitor.address());
        clickFrame.putShort(numberOf(visitor.userAgent()));
        clickFrame.putShort(numberOf(visitor.referrer()));
        clickFrame.putShort(numberOf(visitor.acceptLanguage()));
        clickFrame.putShort(numberOf(click.destination()));
        writeFrame(clickFrame);
        clicks++;
    }

    private static byte flags(Click click) {
        int cookie = switch (click.visitor().cookie()) {
            case BROUGHT -> COOKIE_BROUGHT;
            case OFFERED -> COOKIE_OFFERED;
            case WITHHELD -> 0;
        };
        return (byte)
                (cookie | (click.qr() ? QR : 0) | (click.visitor().address().isIpv4() ? IPV4 : 0));
    }

    private void putAddress(Address address) {
        if (address.isIpv4()) {
            clickFrame.putInt((int) address.low());
        } else {
            clickFrame.putLong(address.high()).putLong(address.low());
        }
    }

    private short numberOf(String text) {
        if (text.isEmpty()) {
            return 0;
        }
        byte[] bytes =
                text.substring(0, Math.min(text.length(), MAX_TEXT_CHARS)).getBytes(UTF_8);
        int known = texts.size();
        int number = texts.numberOf(bytes);
        if (number > known) {
            writeText(bytes);
        }
        return (short) number;
    }

    private void writeText(byte[] text) {
        writeFrame(ByteBuffer.allocate(FRAMING_BYTES + 1 + text.length)
                .position(Short.BYTES)
                .put((byte) TEXT)
                .put(text));
    }

    private void writeFrame(ByteBuffer frame) {
        write(frame.putShort(0, (short) (frame.position() - Short.BYTES)));
    }

    private void write(ByteBuffer bytes) {
        checksum.update(bytes.array(), bytes.arrayOffset(), bytes.position());
        bytes.putInt((int) checksum.getValue());
        target.put(length, bytes.array(), bytes.arrayOffset(), bytes.position());
        length += bytes.position();
    }
}

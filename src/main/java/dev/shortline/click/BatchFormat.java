package dev.shortline.click;

/**
 * The bytes of a batch, which are the same in the journal and in Kafka. Numbers are big-endian.
 *
 * <pre>
 * batch  = header frame*
 * header = "SLC" version:8 id:128 checksum:32
 * frame  = length:16 (text | click) checksum:32
 * text   = TEXT:8 UTF-8
 * click  = flags:8 link:64 time:64 visitor:64 address:(32 | 128) agent:16 referrer:16 languages:16 destination:16
 * </pre>
 *
 * <p>A text is written once in a batch, and clicks name it by its number: 0 is the empty text, 1 the first written.
 *
 * <p>A checksum is the CRC-32C of all before it except other checksums. So any start of a batch that ends with a frame
 * is a batch, and neither a torn frame nor what an earlier batch left in a journal page can pass for part of this one.
 *
 * <p>Every version keeps this header, so that a reader can tell a newer batch from a damaged one.
 */
final class BatchFormat {
    static final int MAGIC = 'S' << 24 | 'L' << 16 | 'C' << 8;
    static final int VERSION = 1;
    static final int HEADER_BYTES = 24;
    static final int FRAMING_BYTES = Short.BYTES + Integer.BYTES;

    /** At three bytes a character, this many fit a frame. Longer texts are cut. */
    static final int MAX_TEXT_CHARS = 16_384;

    static final int TEXT = 1;
    static final int QR = 1 << 1;
    static final int IPV4 = 1 << 2;
    static final int COOKIE_BROUGHT = 1 << 3;
    static final int COOKIE_OFFERED = 1 << 4;

    private BatchFormat() {}
}

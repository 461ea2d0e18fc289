package dev.shortline.qr;

import dev.shortline.platform.http.Problem;
import io.vertx.core.buffer.Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a QR code as a PNG with a palette of two colours. Every module gets the same whole number of pixels, and what
 * is left of the size widens the margin.
 */
final class Png {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final byte ONE_BIT = 1;
    private static final byte PALETTE = 3;

    private Png() {}

    static byte[] of(QrCode code) throws IOException {
        if (code.pixels() < code.width()) {
            throw Problem.invalid("size", "This link's code needs at least " + code.width() + " pixels.");
        }
        Buffer png = Buffer.buffer().appendLong(SIGNATURE);
        chunk(png, "IHDR", header(code.pixels()));
        chunk(
                png,
                "PLTE",
                Buffer.buffer()
                        .appendMedium(code.paper().rgb())
                        .appendMedium(code.ink().rgb()));
        chunk(png, "tRNS", Buffer.buffer(new byte[] {
            (byte) code.paper().alpha(), (byte) code.ink().alpha()
        }));
        chunk(png, "IDAT", pixels(code));
        chunk(png, "IEND", Buffer.buffer());
        return png.getBytes();
    }

    /** The three zeros are the only compression and filter methods that there are, and no interlacing. */
    private static Buffer header(int pixels) {
        return Buffer.buffer().appendInt(pixels).appendInt(pixels).appendBytes(new byte[] {ONE_BIT, PALETTE, 0, 0, 0});
    }

    private static Buffer pixels(QrCode code) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream lines = new DeflaterOutputStream(compressed)) {
            byte[] line = line(code, module(code, 0));
            for (int y = 0; y < code.pixels(); y++) {
                if (module(code, y) != module(code, y - 1)) {
                    line = line(code, module(code, y));
                }
                lines.write(line);
            }
        }
        return Buffer.buffer(compressed.toByteArray());
    }

    /** The first byte, zero, says that the line is not filtered. */
    private static byte[] line(QrCode code, int row) {
        byte[] line = new byte[1 + (code.pixels() + 7) / 8];
        for (int x = 0; x < code.pixels(); x++) {
            if (code.isDark(module(code, x), row)) {
                line[1 + x / 8] |= (byte) (0x80 >> (x % 8));
            }
        }
        return line;
    }

    private static int module(QrCode code, int pixel) {
        return Math.floorDiv(pixel - code.pixels() % code.width() / 2, code.pixels() / code.width());
    }

    private static void chunk(Buffer png, String type, Buffer data) {
        byte[] summed = Buffer.buffer(type).appendBuffer(data).getBytes();
        CRC32 checksum = new CRC32();
        checksum.update(summed);
        png.appendInt(data.length()).appendBytes(summed).appendUnsignedInt(checksum.getValue());
    }
}

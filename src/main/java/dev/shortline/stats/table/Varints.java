package dev.shortline.stats.table;

import java.nio.ByteBuffer;

/** Unsigned numbers in as few bytes as they need: seven bits a byte, lowest first. */
public final class Varints {
    public static final int LONGEST = 10;

    private Varints() {}

    public static void write(ByteBuffer out, long number) {
        long rest = number;
        while ((rest & ~0x7FL) != 0) {
            out.put((byte) (rest | 0x80));
            rest >>>= 7;
        }
        out.put((byte) rest);
    }

    public static long read(ByteBuffer in) {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }
}

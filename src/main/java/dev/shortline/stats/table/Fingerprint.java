package dev.shortline.stats.table;

import com.carrotsearch.hppc.BitMixer;
import java.nio.ByteBuffer;

/**
 * The 40 bits that are kept of a visitor's or an address's hash. Among 1,000 of them two are equal once in two million
 * times.
 */
public final class Fingerprint {
    public static final int BYTES = 5;

    private Fingerprint() {}

    public static long of(long hash) {
        return BitMixer.mix64(hash) >>> (Long.SIZE - BYTES * Byte.SIZE);
    }

    public static void write(ByteBuffer out, long fingerprint) {
        out.putInt((int) (fingerprint >>> Byte.SIZE)).put((byte) fingerprint);
    }

    public static long read(ByteBuffer in) {
        return Integer.toUnsignedLong(in.getInt()) << Byte.SIZE | Byte.toUnsignedLong(in.get());
    }
}

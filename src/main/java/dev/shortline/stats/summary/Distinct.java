package dev.shortline.stats.summary;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongHashSet;
import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import dev.shortline.stats.table.Fingerprint;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts distinct fingerprints: exactly up to {@value #MOST_EXACT}, and beyond with an UltraLogLog sketch of 32 KB. Its
 * standard error is 0.43%, so 2% is more than four of them. The count depends only on what was added, not on the order
 * or on how it was merged.
 */
final class Distinct {
    static final int MOST_EXACT = 1_000;

    private static final int PRECISION = 15;
    private static final int REGISTERS = 1 << PRECISION;
    static final int MOST_BYTES = Byte.BYTES + Integer.BYTES + REGISTERS;

    private static final byte EXACT = 0;
    private static final byte SPARSE = 1;
    private static final byte DENSE = 2;

    /**
     * A sparse entry is a byte: how many registers lie since the last entry, then a count of leading zeros. The highest
     * count means that the next byte holds the true one. The highest byte only passes registers.
     */
    private static final int ZEROS_BITS = 3;

    private static final int MANY_ZEROS = (1 << ZEROS_BITS) - 1;
    private static final int PASS = 0xFF;
    private static final int PASSED_REGISTERS = PASS >>> ZEROS_BITS;
    private static final int MOST_BYTES_A_REGISTER = 6;

    private final LongHashSet exact = new LongHashSet();
    private @Nullable UltraLogLog sketch;

    void add(long fingerprint) {
        if (sketch != null) {
            sketch.add(BitMixer.mix64(fingerprint));
        } else if (exact.add(fingerprint) && exact.size() > MOST_EXACT) {
            sketch();
        }
    }

    void add(Distinct other) {
        if (other.sketch != null) {
            sketch().add(other.sketch);
        }
        other.exact.iterator().forEachRemaining(fingerprint -> add(fingerprint.value));
    }

    /** Adds what {@link #write} wrote. */
    void add(ByteBuffer in) {
        byte form = in.get();
        int length = in.getInt();
        switch (form) {
            case EXACT -> addExact(in, length);
            case SPARSE -> addSparse(in, length);
            default -> addDense(in);
        }
    }

    long count() {
        return sketch == null ? exact.size() : Math.max(MOST_EXACT + 1, Math.round(estimate(sketch)));
    }

    void write(ByteBuffer out) {
        if (sketch == null) {
            out.put(EXACT).putInt(exact.size());
            exact.iterator().forEachRemaining(fingerprint -> Fingerprint.write(out, fingerprint.value));
            return;
        }
        ByteBuffer sparse = sparse(sketch.getState());
        if (sparse == null) {
            out.put(DENSE).putInt(REGISTERS).put(sketch.getState());
        } else {
            out.put(SPARSE).putInt(sparse.remaining()).put(sparse);
        }
    }

    /** The estimator ignores the registers' order, and branches on each: sorted, they take a third of the time. */
    private static double estimate(UltraLogLog sketch) {
        byte[] registers = sketch.getState().clone();
        Arrays.sort(registers);
        return UltraLogLog.wrap(registers).getDistinctCountEstimate();
    }

    private UltraLogLog sketch() {
        if (sketch == null) {
            UltraLogLog created = UltraLogLog.create(PRECISION);
            exact.iterator().forEachRemaining(fingerprint -> created.add(BitMixer.mix64(fingerprint.value)));
            exact.release();
            sketch = created;
        }
        return sketch;
    }

    private void addExact(ByteBuffer in, int entries) {
        for (int i = 0; i < entries; i++) {
            add(Fingerprint.read(in));
        }
    }

    private void addSparse(ByteBuffer in, int length) {
        byte[] entries = new byte[length];
        in.get(entries);
        UltraLogLog target = sketch();
        long register = 0;
        int next = 0;
        while (next < length) {
            int entry = Byte.toUnsignedInt(entries[next++]);
            register += entry >>> ZEROS_BITS;
            if (entry != PASS) {
                int zeros = (entry & MANY_ZEROS) == MANY_ZEROS ? entries[next++] : entry & MANY_ZEROS;
                target.add(register << (Long.SIZE - PRECISION) | Long.MIN_VALUE >>> PRECISION >>> zeros);
            }
        }
    }

    private void addDense(ByteBuffer in) {
        byte[] registers = new byte[REGISTERS];
        in.get(registers);
        sketch().add(UltraLogLog.wrap(registers));
    }

    /**
     * The fewest hashes that would fill these registers again, or null if that is no shorter. Merging them takes time by
     * their number, not by the sketch's size. A register holds the most leading zeros seen, plus the precision less one,
     * and in its two low bits whether one and two fewer were seen too.
     */
    private static @Nullable ByteBuffer sparse(byte[] registers) {
        ByteBuffer entries = ByteBuffer.allocate(REGISTERS);
        int previous = 0;
        for (int register = 0; register < REGISTERS; register++) {
            if (entries.remaining() <= MOST_BYTES_A_REGISTER) {
                return null;
            }
            if (register - previous == PASSED_REGISTERS) {
                entries.put((byte) PASS);
                previous = register;
            }
            int state = Byte.toUnsignedInt(registers[register]);
            int seen = state == 0 ? 0 : 0b100 | (state & 0b11);
            for (int zeros = (state >>> 2) - PRECISION - 1; seen != 0; zeros++, seen >>>= 1) {
                if ((seen & 1) != 0) {
                    putEntry(entries, register - previous, zeros);
                    previous = register;
                }
            }
        }
        return entries.flip();
    }

    private static void putEntry(ByteBuffer entries, int gap, int zeros) {
        entries.put((byte) (gap << ZEROS_BITS | Math.min(zeros, MANY_ZEROS)));
        if (zeros >= MANY_ZEROS) {
            entries.put((byte) zeros);
        }
    }
}

package dev.shortline.click;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;

/**
 * Numbers the texts of one batch from 1, in the order in which they first come. It keeps only their hashes, so a
 * look-up reads one place in memory where a map of strings reads four. Two texts share a hash once in 2^62 times.
 */
final class TextNumbers {
    /** More than a page can hold together with their clicks. */
    static final int MOST = 12_000;

    private static final int SLOTS = 1 << 14;
    private static final long NUMBER_BITS = 0xffff;

    private final Hasher64 hasher;

    /** Each holds the upper bits of a hash and then a number. The lower bits choose the slot. */
    private final long[] slots = new long[SLOTS];

    private int size;

    /** The seed is to be random, so that nobody can choose texts that share a hash. */
    TextNumbers(long seed) {
        hasher = Hashing.komihash5_0(seed);
    }

    int size() {
        return size;
    }

    int numberOf(byte[] text) {
        long hash = hasher.hashBytesToLong(text);
        long upper = hash & ~NUMBER_BITS;
        int at = (int) hash & (SLOTS - 1);
        while (slots[at] != 0 && (slots[at] & ~NUMBER_BITS) != upper) {
            at = (at + 1) & (SLOTS - 1);
        }
        if (slots[at] == 0) {
            slots[at] = upper | ++size;
        }
        return (int) (slots[at] & NUMBER_BITS);
    }
}

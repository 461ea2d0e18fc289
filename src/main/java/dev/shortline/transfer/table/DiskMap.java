package dev.shortline.transfer.table;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;

/**
 * What an import remembers of its earlier rows: a number for each text, in a chained hash table on disk. Texts are
 * known by 64 bits of hash, so ten million of them mistake one for another once in 370,000 imports.
 */
public final class DiskMap implements Closeable {
    public static final long ABSENT = 0;

    private static final int KEY = 0;
    private static final int VALUE = 1;
    private static final int NEXT = 2;
    private static final int ENTRY_LONGS = 3;

    private final Hasher64 hasher =
            Hashing.komihash5_0(ThreadLocalRandom.current().nextLong());
    private final Scratch longs;
    private final long buckets;
    private long end;

    public DiskMap(long expectedKeys, DiskSpace.Claim disk) throws IOException {
        longs = new Scratch(disk);
        buckets = Math.max(1_024, expectedKeys);
        end = buckets;
    }

    /** Claims the disk for the expected keys, so that a lack of it shows early. Further keys claim theirs as they come. */
    public void reserve() {
        longs.reserveLongs(buckets * (1 + ENTRY_LONGS));
    }

    public long get(String text) {
        long entry = find(hasher.hashCharsToLong(text));
        return entry == ABSENT ? ABSENT : longs.getLong(entry + VALUE);
    }

    public void put(String text, long value) {
        long key = hasher.hashCharsToLong(text);
        long entry = find(key);
        longs.putLong((entry == ABSENT ? add(key) : entry) + VALUE, value);
    }

    private long find(long key) {
        long entry = longs.getLong(Math.floorMod(key, buckets));
        while (entry != ABSENT && longs.getLong(entry + KEY) != key) {
            entry = longs.getLong(entry + NEXT);
        }
        return entry;
    }

    private long add(long key) {
        long bucket = Math.floorMod(key, buckets);
        long entry = end;
        end += ENTRY_LONGS;
        longs.putLong(entry + KEY, key);
        longs.putLong(entry + NEXT, longs.getLong(bucket));
        longs.putLong(bucket, entry);
        return entry;
    }

    @Override
    public void close() throws IOException {
        longs.close();
    }
}

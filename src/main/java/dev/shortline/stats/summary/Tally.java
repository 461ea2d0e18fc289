package dev.shortline.stats.summary;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import dev.shortline.stats.table.Varints;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Clicks by key, in one dimension. It is exact up to {@value #MOST_KEYS} keys. Past that it forgets the rarer half, so
 * that its size has a bound; a count is then never too high, and what is missing belongs to the long tail.
 */
public final class Tally {
    static final int MOST_KEYS = 65_536;
    private static final Comparator<Entry> RANKING =
            Comparator.comparingLong(Entry::clicks).reversed().thenComparingLong(Entry::key);

    public record Entry(long key, long clicks) {}

    private final LongLongHashMap clicks = new LongLongHashMap();

    void add(long key, long more) {
        clicks.addTo(key, more);
        if (clicks.size() > MOST_KEYS) {
            long tooFew = clicksAtRank(MOST_KEYS / 2);
            clicks.removeAll((rare, count) -> count <= tooFew);
        }
    }

    void add(Tally other) {
        other.clicks.iterator().forEachRemaining(entry -> add(entry.key, entry.value));
    }

    /** Adds what {@link #write} wrote. */
    void add(ByteBuffer in) {
        long key = 0;
        int keys = (int) Varints.read(in);
        clicks.ensureCapacity(keys);
        for (int i = 0; i < keys; i++) {
            key += Varints.read(in);
            add(key, Varints.read(in));
        }
    }

    /** Most clicks first; equal counts by key, so that a report does not change when asked again. */
    public List<Entry> top(int size) {
        PriorityQueue<Entry> top = new PriorityQueue<>(RANKING.reversed());
        for (LongLongCursor entry : clicks) {
            if (top.size() < size || entry.value >= top.element().clicks) {
                top.add(new Entry(entry.key, entry.value));
            }
            if (top.size() > size) {
                top.remove();
            }
        }
        return top.stream().sorted(RANKING).toList();
    }

    /** Whether the key was never added. Only a tally that still holds all the clicks it was given can be sure. */
    boolean lacks(long key, long allClicks) {
        return !clicks.containsKey(key)
                && Arrays.stream(clicks.values().toArray()).sum() == allClicks;
    }

    int mostBytes() {
        return (1 + 2 * clicks.size()) * Varints.LONGEST;
    }

    void write(ByteBuffer out) {
        long[] keys = clicks.keys().toArray();
        Arrays.sort(keys);
        Varints.write(out, keys.length);
        long previous = 0;
        for (long key : keys) {
            Varints.write(out, key - previous);
            Varints.write(out, clicks.get(key));
            previous = key;
        }
    }

    private long clicksAtRank(int rank) {
        long[] counts = clicks.values().toArray();
        Arrays.sort(counts);
        return counts[counts.length - rank];
    }
}

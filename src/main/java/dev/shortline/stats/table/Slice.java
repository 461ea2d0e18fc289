package dev.shortline.stats.table;

import java.util.ArrayList;
import java.util.List;

/**
 * A scope's clicks from one time up to, and without, another. Its sums cover every quarter that it touches, so they
 * are exact if it {@link #isWhole is whole}, and upper bounds otherwise.
 */
public record Slice(Counts counts, long from, long to) {

    public Scope scope() {
        return counts.scope;
    }

    public Slice between(long start, long end) {
        return new Slice(counts, start, end);
    }

    public Slice within(long start, long end) {
        return between(Math.max(from, start), Math.min(to, end));
    }

    public boolean isWhole() {
        return from % Quarter.MILLIS == 0 && to % Quarter.MILLIS == 0;
    }

    public boolean contains(long time) {
        return from <= time && time < to;
    }

    /** Clicks by people. */
    public long clicks() {
        return counts.clicksBefore.get(end()) - counts.clicksBefore.get(first());
    }

    /** Clicks by people and bots. */
    public long rows() {
        return counts.rowsBefore.get(end()) - counts.rowsBefore.get(first());
    }

    public long checksum() {
        return counts.checksumBefore.get(end()) ^ counts.checksumBefore.get(first());
    }

    /**
     * The spans of this many quarters, laid end to end from the epoch, in which this slice has clicks. The first and the
     * last may reach beyond it.
     */
    public List<Slice> spans(int length) {
        List<Slice> spans = new ArrayList<>();
        int end = end();
        for (int index = first(); index < end; ) {
            int start = counts.quarters.get(index) / length * length;
            spans.add(between(Quarter.start(start), Quarter.start(start + length)));
            index = counts.indexOf(start + length);
        }
        return spans;
    }

    /** The most rows that it has in any one of its {@link #spans} of this length. */
    public long rowsOfBusiest(int length) {
        long most = 0;
        int end = end();
        int start = first();
        for (int index = start; index < end; index++) {
            if (counts.quarters.get(index) / length != counts.quarters.get(start) / length) {
                start = index;
            }
            most = Math.max(most, counts.rowsBefore.get(index + 1) - counts.rowsBefore.get(start));
        }
        return most;
    }

    private int first() {
        return counts.indexOf(Quarter.of(from));
    }

    private int end() {
        return from < to ? counts.indexOf(Quarter.ceiling(to)) : first();
    }
}

package dev.shortline.stats;

import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.StoredClick;
import java.util.ArrayList;
import java.util.List;

/** What some clicks add to the counts of one link or group in one quarter. */
record Count(long id, int quarter, long clicks, long bots, long checksum, long newest) {

    /** Takes clicks in key order, and gives their links' counts in key order. */
    static List<Count> of(List<StoredClick> clicks) {
        List<Count> counts = new ArrayList<>();
        clicks.forEach(click -> append(counts, of(click)));
        return counts;
    }

    /** Adds a count to a sorted list whose last key is not above its own. */
    static void append(List<Count> counts, Count next) {
        int last = counts.size() - 1;
        if (last >= 0 && counts.get(last).id == next.id && counts.get(last).quarter == next.quarter) {
            counts.set(last, counts.get(last).plus(next));
        } else {
            counts.add(next);
        }
    }

    private static Count of(StoredClick click) {
        long time = click.key().time();
        int bots = click.isBot() ? 1 : 0;
        return new Count(
                click.key().linkId(),
                Quarter.of(time),
                1 - bots,
                bots,
                click.key().id(),
                time);
    }

    /** The same clicks taken away. XOR undoes itself, so the checksum stays. */
    Count negated() {
        return new Count(id, quarter, -clicks, -bots, checksum, 0);
    }

    Count bookedTo(long groupId) {
        return new Count(groupId, quarter, clicks, bots, checksum, newest);
    }

    private Count plus(Count other) {
        return new Count(
                id,
                quarter,
                clicks + other.clicks,
                bots + other.bots,
                checksum ^ other.checksum,
                Math.max(newest, other.newest));
    }
}

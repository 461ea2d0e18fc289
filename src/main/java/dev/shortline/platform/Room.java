package dev.shortline.platform;

import java.util.HashMap;
import java.util.Map;

/** Room for work in progress. A party that holds its share gets no more, so it cannot shut others out. Nobody waits. */
public final class Room {
    private final long whole;
    private final long share;
    private final Map<Long, Long> takenByParty = new HashMap<>();
    private long taken;

    public Room(long whole, long share) {
        this.whole = whole;
        this.share = share;
    }

    /** An amount larger than the whole is granted when nothing else is taken, or it never could be. */
    public synchronized boolean take(long party, long amount) {
        if ((taken > 0 && taken + amount > whole) || holdsShare(party)) {
            return false;
        }
        taken += amount;
        takenByParty.merge(party, amount, Long::sum);
        return true;
    }

    public synchronized void giveBack(long party, long amount) {
        taken -= amount;
        takenByParty.computeIfPresent(party, (same, held) -> held == amount ? null : held - amount);
    }

    public synchronized boolean holdsShare(long party) {
        return takenByParty.getOrDefault(party, 0L) >= share;
    }

    public synchronized long taken() {
        return taken;
    }
}

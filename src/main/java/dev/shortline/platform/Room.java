package dev.shortline.platform;

import java.util.HashMap;
import java.util.Map;

/** Room for work in progress, of which one party may take only a part. Nobody waits for it. */
public final class Room {
    private final int all;
    private final int perParty;
    private final Map<Long, Integer> takenByParty = new HashMap<>();
    private int taken;

    public Room(int all, int perParty) {
        this.all = all;
        this.perParty = perParty;
    }

    /** While one place is free, work of any size gets in. */
    public synchronized boolean take(long party, int size) {
        if (taken >= all || takenByParty.getOrDefault(party, 0) >= perParty) {
            return false;
        }
        taken += size;
        takenByParty.merge(party, size, Integer::sum);
        return true;
    }

    public synchronized void giveBack(long party, int size) {
        taken -= size;
        takenByParty.computeIfPresent(party, (same, held) -> held == size ? null : held - size);
    }

    public synchronized int taken() {
        return taken;
    }
}

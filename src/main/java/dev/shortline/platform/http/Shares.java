package dev.shortline.platform.http;

import java.util.HashMap;
import java.util.Map;

/** Something scarce, of which a party gets no more once it holds half, so that it cannot shut out everybody else. */
final class Shares {
    private final long whole;
    private final Map<Long, Long> takenByParty = new HashMap<>();
    private long taken;

    Shares(long whole) {
        this.whole = whole;
    }

    /** An amount larger than the whole is granted when nothing else is taken, or it never could be. */
    synchronized boolean take(long party, long amount) {
        if ((taken > 0 && taken + amount > whole) || takenByParty.getOrDefault(party, 0L) >= whole / 2) {
            return false;
        }
        taken += amount;
        takenByParty.merge(party, amount, Long::sum);
        return true;
    }

    synchronized void giveBack(long party, long amount) {
        taken -= amount;
        takenByParty.computeIfPresent(party, (same, held) -> held == amount ? null : held - amount);
    }

    synchronized long taken() {
        return taken;
    }
}

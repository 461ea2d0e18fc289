package dev.shortline.faults;

import dev.shortline.faults.Outage.Of;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Answers what was broken when, which is all that can excuse anything. */
final class Timeline {
    private static final long HEALING_MILLIS = 10_000;

    private final List<Outage> outages;

    Timeline(Collection<Outage> outages) {
        this.outages =
                outages.stream().sorted(Comparator.comparingLong(Outage::from)).toList();
    }

    /** Whether it was away during the exchange, for the replica that was asked. */
    boolean lacked(Of what, Exchange exchange) {
        return outages.stream().anyMatch(outage -> outage.what() == what && outage.touches(exchange));
    }

    /** Whether it was away during the exchange, for any replica. */
    boolean anyLacked(Of what, Exchange exchange) {
        return outages.stream().anyMatch(outage -> outage.what() == what && outage.overlaps(exchange));
    }

    /** The moment by which Redis and MySQL have both been reachable for ten seconds since the given one. */
    long healedAfter(long moment) {
        long counted = moment;
        long deadline = moment + HEALING_MILLIS;
        for (Outage outage : outages) {
            boolean stopsHealing =
                    outage.what() == Of.MYSQL || (outage.what() == Of.REDIS && outage.replica() == Outage.ALL);
            if (stopsHealing && outage.from() < deadline && outage.until() > counted) {
                deadline += outage.until() - Math.max(outage.from(), counted);
                counted = outage.until();
            }
        }
        return deadline;
    }
}

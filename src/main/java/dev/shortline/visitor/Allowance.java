package dev.shortline.visitor;

import java.time.Clock;

/** A token bucket: starts full, and refills at a steady rate. */
final class Allowance {
    private final Clock clock;
    private final long capacity;
    private final long perMillisecond;
    private long left;
    private long refilledAt;

    Allowance(Clock clock, long capacity, long perMillisecond) {
        this.clock = clock;
        this.capacity = capacity;
        this.perMillisecond = perMillisecond;
        this.left = capacity;
        this.refilledAt = clock.millis();
    }

    synchronized boolean trySpend(long amount) {
        long now = clock.millis();
        left = Math.min(capacity, left + Math.max(0, now - refilledAt) * perMillisecond);
        refilledAt = now;
        if (left < amount) {
            return false;
        }
        left -= amount;
        return true;
    }
}

package dev.shortline.platform.lock;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * What to lock, and on what terms.
 *
 * @param lease how long the ticket outlives its last renewal, and so how long a dead holder keeps others waiting
 * @param patience how long to wait for the lock
 */
public record Claim(Mode mode, Set<String> keys, Duration lease, Duration patience, Backoff backoff) {

    public enum Mode {
        READ,
        WRITE
    }

    private static final Duration SHORTEST_LEASE = Duration.ofMillis(30);
    private static final Duration USUAL_LEASE = Duration.ofSeconds(5);
    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(10);
    private static final Backoff USUAL_BACKOFF = Backoff.exponential(Duration.ofMillis(2), Duration.ofMillis(32));

    public Claim {
        keys = Set.copyOf(keys);
        if (lease.compareTo(SHORTEST_LEASE) < 0) {
            throw new IllegalArgumentException("A lease must last at least " + SHORTEST_LEASE.toMillis() + " ms");
        }
    }

    public static Claim mutex(String key) {
        return write(List.of(key));
    }

    public static Claim read(Collection<String> keys) {
        return usual(Mode.READ, keys);
    }

    public static Claim write(Collection<String> keys) {
        return usual(Mode.WRITE, keys);
    }

    private static Claim usual(Mode mode, Collection<String> keys) {
        return new Claim(mode, Set.copyOf(keys), USUAL_LEASE, USUAL_PATIENCE, USUAL_BACKOFF);
    }

    public Claim withLease(Duration lease) {
        return new Claim(mode, keys, lease, patience, backoff);
    }

    public Claim withPatience(Duration patience) {
        return new Claim(mode, keys, lease, patience, backoff);
    }

    public Claim withBackoff(Backoff backoff) {
        return new Claim(mode, keys, lease, patience, backoff);
    }

    /** Renewing at a third of the lease lets one renewal fail without harm. */
    long renewalMillis() {
        return lease.toMillis() / 3;
    }
}

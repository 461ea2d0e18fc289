package dev.shortline.platform.lock;

import dev.shortline.platform.Futures;
import io.micrometer.core.instrument.Counter;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.shareddata.Lock;
import java.util.TreeSet;

/**
 * Lines up a replica's claims on the same keys in its memory. A crowd of writers would otherwise all poll Redis, and a
 * reader would wait behind the last of them.
 */
final class Turns {
    private final Vertx vertx;
    private final Counter timeouts;

    Turns(Vertx vertx, Counter timeouts) {
        this.vertx = vertx;
        this.timeouts = timeouts;
    }

    /** Runs the work in its turn, or fails with {@link LockTimeout}. Cancelling stops neither the wait nor the work. */
    <T> Uni<T> take(Claim claim, Uni<T> work) {
        Uni<T> inTurn = work;
        // In one order for all, so that no two wait for each other.
        for (String key : new TreeSet<>(claim.keys())) {
            inTurn = take(claim, key, inTurn);
        }
        return Futures.unstoppable(inTurn);
    }

    private <T> Uni<T> take(Claim claim, String key, Uni<T> work) {
        return Futures.uni(() -> vertx.sharedData()
                        .getLocalLockWithTimeout(key, claim.patience().toMillis()))
                .onFailure()
                .transform(_ -> {
                    timeouts.increment();
                    return new LockTimeout(claim);
                })
                .chain(turn -> work.eventually(() -> passOn(turn)));
    }

    /** The next in line would run on this stack, and a long line whose work fails at once would overflow it. */
    private void passOn(Lock turn) {
        vertx.runOnContext(_ -> turn.release());
    }
}

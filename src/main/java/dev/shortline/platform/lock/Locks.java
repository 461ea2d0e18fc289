package dev.shortline.platform.lock;

import dev.shortline.platform.Unavailable;
import dev.shortline.platform.lock.Ticket.Answer;
import dev.shortline.platform.redis.Mutex;
import dev.shortline.platform.redis.RedisCalls;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Takes locks. Waiting too long fails with {@link LockTimeout}, and Redis being down with {@link Unavailable}. Prefer
 * the forms that run work under the lock: they release it on success, failure and cancellation.
 */
@Singleton
public final class Locks implements Mutex {
    private final Vertx vertx;
    private final RedisCalls redis;
    private final Timer waits;
    private final Counter timeouts;
    private final Counter losses;
    private final Counter bypasses;
    private final Turns turns;

    Locks(Vertx vertx, RedisCalls redis, MeterRegistry metrics) {
        this.vertx = vertx;
        this.redis = redis;
        this.waits = metrics.timer("shortline.lock.wait");
        this.timeouts = metrics.counter("shortline.lock.timeouts");
        this.losses = metrics.counter("shortline.lock.losses");
        this.bypasses = metrics.counter("shortline.lock.bypasses");
        this.turns = new Turns(vertx, timeouts);
    }

    /** Waits for the lock. The lease is renewed until the caller releases it. */
    public Uni<Lease> acquire(Claim claim) {
        return attempt(claim, attempt -> attempt.undoneUnlessDelivered(attempt.await()));
    }

    /** Takes the lock only if that needs no waiting. */
    public Uni<Optional<Lease>> tryAcquire(Claim claim) {
        return attempt(claim, attempt -> attempt.undoneUnlessDelivered(attempt.tryOnce()));
    }

    /** Runs the work under the lock. Losing the lease does not stop the work, which can watch for that itself. */
    public <T> Uni<T> holding(Claim claim, Function<Lease, Uni<T>> work) {
        return attempt(claim, attempt -> attempt.await().chain(work::apply).eventually(attempt.lease::release));
    }

    /** As {@link #holding}, but with Redis down the work runs without the lock. */
    public <T> Uni<T> holdingUnlessDown(Claim claim, Supplier<Uni<T>> work) {
        return attempt(claim, attempt -> attempt.runOnceHeldOrDown(work));
    }

    /** As {@link #holdingUnlessDown}, after this replica's {@link Turns}. Cancelling stops neither the wait nor the work. */
    public <T> Uni<T> holdingInTurn(Claim claim, Supplier<Uni<T>> work) {
        return attempt(
                claim, attempt -> turns.take(claim, Uni.createFrom().deferred(() -> attempt.runOnceHeldOrDown(work))));
    }

    @Override
    public Uni<Boolean> ifFree(String key, Supplier<Uni<Void>> work) {
        return attempt(
                Claim.mutex(key), attempt -> attempt.runIf(attempt.tryOnce().map(Optional::isPresent), work));
    }

    /** As {@link #ifFree}, but with Redis down the work runs without the lock. */
    public Uni<Boolean> ifFreeOrDown(String key, Supplier<Uni<Void>> work) {
        return attempt(
                Claim.mutex(key),
                attempt -> attempt.runIf(bypassingOutage(attempt.tryOnce().map(Optional::isPresent)), work));
    }

    private Uni<Boolean> bypassingOutage(Uni<Boolean> mayRun) {
        return mayRun.onFailure(Unavailable.class)
                .invoke(() -> bypasses.increment())
                .onFailure(Unavailable.class)
                .recoverWithItem(true);
    }

    /** Every subscription takes a ticket of its own. */
    private <T> Uni<T> attempt(Claim claim, Function<Attempt, Uni<T>> use) {
        return Uni.createFrom().deferred(() -> use.apply(new Attempt(claim)));
    }

    /** The lease exists before the lock is held, so that releasing it undoes the attempt at whatever stage it is. */
    private final class Attempt {
        private final Timer.Sample wait = Timer.start();
        private final Claim claim;
        private final Ticket ticket;
        private final Lease lease;

        Attempt(Claim claim) {
            this.claim = claim;
            this.ticket = new Ticket(redis, claim);
            this.lease = new Lease(vertx, ticket, claim, losses::increment);
        }

        Uni<Lease> await() {
            return new Waiter(vertx, ticket, claim)
                    .awaitTurn()
                    .invoke(() -> wait.stop(waits))
                    .map(this::begin)
                    .onFailure(LockTimeout.class)
                    .invoke(() -> timeouts.increment());
        }

        Uni<Optional<Lease>> tryOnce() {
            return ticket.joinIfFree()
                    .map(answer -> Optional.of(answer).filter(Answer::holding).map(this::begin));
        }

        <T> Uni<T> runOnceHeldOrDown(Supplier<Uni<T>> work) {
            return bypassingOutage(await().replaceWith(true)).chain(work::get).eventually(lease::release);
        }

        Uni<Boolean> runIf(Uni<Boolean> mayRun, Supplier<Uni<Void>> work) {
            return mayRun.call(may -> may ? work.get() : Uni.createFrom().voidItem())
                    .eventually(lease::release);
        }

        <T> Uni<T> undoneUnlessDelivered(Uni<T> taking) {
            return taking.onFailure().call(lease::release).onCancellation().call(lease::release);
        }

        private Lease begin(Answer granted) {
            lease.begin(granted);
            return lease;
        }
    }
}

package dev.shortline.platform.lock;

import dev.shortline.platform.Futures;
import dev.shortline.platform.lock.Ticket.Answer;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.util.concurrent.atomic.AtomicReference;

/** A hold on a lock. It is renewed until it is released or lost, and once lost it never comes back. */
public final class Lease {

    public enum Release {
        /** The lock was held throughout. */
        RELEASED,
        /** The lease had ended, or Redis could not say, so somebody else may have held the lock meanwhile. */
        LOST,
        /** It had been released before. */
        NOT_HELD
    }

    private enum State {
        WAITING,
        HELD,
        LOST,
        RELEASED
    }

    private final AtomicReference<State> state = new AtomicReference<>(State.WAITING);
    private final Promise<Void> loss = Promise.promise();
    private final Ticket ticket;
    private final Watchdog watchdog;
    private final Runnable countLoss;

    Lease(Vertx vertx, Ticket ticket, Claim claim, Runnable countLoss) {
        this.ticket = ticket;
        this.countLoss = countLoss;
        this.watchdog = new Watchdog(vertx, ticket, claim, this::lose);
    }

    /** Asks Redis. Fails with {@code Unavailable} if Redis does not answer while the lease may still be running. */
    public Uni<Boolean> isHeld() {
        return Futures.uni(() -> state.get() == State.HELD
                ? watchdog.renew().map(answer -> answer.holding() && state.get() == State.HELD)
                : Future.succeededFuture(false));
    }

    /** Completes when the watchdog finds the lease lost, and never otherwise. */
    public Uni<Void> whenLost() {
        return Uni.createFrom().completionStage(() -> loss.future().toCompletionStage());
    }

    /** Never fails: a ticket that Redis could not be told to drop expires by itself. */
    public Uni<Release> release() {
        return Futures.uni(this::end);
    }

    void begin(Answer granted) {
        if (state.compareAndSet(State.WAITING, State.HELD)) {
            watchdog.start(granted);
        }
    }

    private Future<Release> end() {
        State before = state.getAndSet(State.RELEASED);
        if (before == State.RELEASED) {
            return Future.succeededFuture(Release.NOT_HELD);
        }
        watchdog.stop();
        return ticket.leave()
                .map(answer -> before == State.HELD && answer.holding() ? Release.RELEASED : Release.LOST)
                .otherwise(Release.LOST);
    }

    private void lose() {
        if (state.compareAndSet(State.HELD, State.LOST)) {
            watchdog.stop();
            countLoss.run();
            loss.complete();
        }
    }
}

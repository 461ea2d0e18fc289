package dev.shortline.platform.lock;

import dev.shortline.platform.Futures;
import dev.shortline.platform.lock.Ticket.Answer;
import dev.shortline.platform.lock.Ticket.Standing;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.util.concurrent.TimeUnit;

/** Waits for a ticket's turn. Each look at the queues also renews the ticket, so a waiter needs no watchdog. */
final class Waiter {
    private final long since = System.nanoTime();
    private final Vertx vertx;
    private final Ticket ticket;
    private final Claim claim;
    private Standing standing = Standing.GONE;
    private int pauses;

    Waiter(Vertx vertx, Ticket ticket, Claim claim) {
        this.vertx = vertx;
        this.ticket = ticket;
        this.claim = claim;
    }

    Uni<Answer> awaitTurn() {
        return Uni.createFrom()
                .deferred(this::look)
                .call(answer -> answer.holding() ? Uni.createFrom().voidItem() : pause())
                .repeat()
                .whilst(answer -> !answer.holding())
                .collect()
                .last();
    }

    /** A ticket that Redis has forgotten starts again at the end. */
    private Uni<Answer> look() {
        Uni<Answer> answer = standing == Standing.GONE ? ticket.join() : Futures.uni(ticket::renew);
        return answer.invoke(latest -> standing = latest.standing());
    }

    /** A Vert.x timer, unlike Mutiny's delay, resumes on the caller's context. */
    private Uni<Void> pause() {
        long left = claim.patience().toMillis() - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - since);
        if (left <= 0) {
            return Uni.createFrom().failure(new LockTimeout(claim));
        }
        long millis = Math.min(claim.backoff().pauseMillis(pauses++), Math.min(left, claim.renewalMillis()));
        return Futures.uni(() -> vertx.timer(millis));
    }
}

package dev.shortline.platform.lock;

import dev.shortline.platform.lock.Ticket.Answer;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.concurrent.TimeUnit;

/**
 * Renews a held ticket, and raises the alarm when Redis no longer has it in front, or has not confirmed it for a whole
 * lease. The second is judged here, on this process's clock, so a holder that is cut off from Redis still learns of it.
 */
final class Watchdog {
    private static final long NO_TIMER = -1;

    private final Vertx vertx;
    private final Ticket ticket;
    private final Claim claim;
    private final Runnable alarm;
    private long renewals = NO_TIMER;
    private long expiry = NO_TIMER;
    private boolean stopped;

    Watchdog(Vertx vertx, Ticket ticket, Claim claim, Runnable alarm) {
        this.vertx = vertx;
        this.ticket = ticket;
        this.claim = claim;
        this.alarm = alarm;
    }

    synchronized void start(Answer granted) {
        if (!stopped) {
            renewals = vertx.setPeriodic(claim.renewalMillis(), timer -> renew());
            extend(granted);
        }
    }

    /** A renewal that fails changes nothing: the next may get through before the lease ends. */
    Future<Answer> renew() {
        return ticket.renew().onSuccess(this::judge);
    }

    synchronized void stop() {
        stopped = true;
        vertx.cancelTimer(renewals);
        vertx.cancelTimer(expiry);
    }

    private void judge(Answer answer) {
        if (answer.holding()) {
            extend(answer);
        } else {
            alarm.run();
        }
    }

    private synchronized void extend(Answer confirmed) {
        if (!stopped) {
            long spent = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - confirmed.askedAtNanos());
            vertx.cancelTimer(expiry);
            expiry = vertx.setTimer(Math.max(1, claim.lease().toMillis() - spent), timer -> alarm.run());
        }
    }
}

package dev.shortline.platform;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.logging.Log;
import io.vertx.core.AsyncResult;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Knows whether a service is down, so that requests need not each wait for a deadline to find out. A failed call only
 * raises a suspicion, since one slow statement is no outage. A probe decides, and repeats until the service is back; no
 * user's request is ever the probe.
 */
public final class Breaker {
    private static final long PROBE_PAUSE_MILLIS = 200;

    private final String service;
    private final Vertx vertx;
    private final Supplier<Future<?>> probe;
    private final AtomicBoolean probing = new AtomicBoolean();
    private volatile boolean down;

    /** The probe must have a deadline. */
    public Breaker(String service, Vertx vertx, MeterRegistry metrics, Supplier<Future<?>> probe) {
        this.service = service;
        this.vertx = vertx;
        this.probe = probe;
        Gauge.builder("shortline.service.up", () -> down ? 0 : 1)
                .tag("service", service)
                .register(metrics);
    }

    public boolean isDown() {
        return down;
    }

    /** Counts the service as down, without probing it, until it is ready for use. */
    public void holdUntil(Future<?> ready) {
        down = true;
        ready.onSuccess(now -> down = false);
    }

    /** Fails at once while the service is down. */
    public <T> Future<T> call(Supplier<Future<T>> call) {
        return down ? Future.failedFuture(Unavailable.service(service, null)) : call.get();
    }

    /** Reports a call that got no answer, and gives the failure to pass on. */
    public Unavailable suspect(Throwable cause) {
        if (probing.compareAndSet(false, true)) {
            probe();
        }
        return Unavailable.service(service, cause);
    }

    private void probe() {
        probe.get().onComplete(this::decide);
    }

    private void decide(AsyncResult<?> result) {
        if (result.failed() && !down) {
            Log.warnf("%s is down: %s", service, result.cause().toString());
        } else if (result.succeeded() && down) {
            Log.infof("%s is back", service);
        }
        down = result.failed();
        if (down) {
            vertx.setTimer(PROBE_PAUSE_MILLIS, timer -> probe());
        } else {
            probing.set(false);
        }
    }
}

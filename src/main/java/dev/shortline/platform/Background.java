package dev.shortline.platform;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.core.runtime.context.VertxContextSafetyToggle;
import io.smallrye.common.vertx.VertxContext;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * Runs reactive work that no request waits for. A failure is counted and logged, and never ends a schedule. Nothing runs
 * until start-up has succeeded, or failing jobs would bury the message that says why it has not.
 */
@Singleton
public final class Background {
    private final Vertx vertx;
    private final MeterRegistry metrics;
    private final Promise<Void> started = Promise.promise();
    private volatile boolean stopped;

    Background(Vertx vertx, MeterRegistry metrics) {
        this.vertx = vertx;
        this.metrics = metrics;
    }

    /** Runs the job now, and again a pause after each end, until shutdown. Runs never overlap. */
    public void every(String name, Duration pause, Supplier<Uni<?>> job) {
        run(name, job, () -> vertx.setTimer(pause.toMillis(), timer -> every(name, pause, job)));
    }

    public void once(String name, Supplier<Uni<?>> job) {
        run(name, job, () -> {});
    }

    private void run(String name, Supplier<Uni<?>> job, Runnable then) {
        started.future().onSuccess(now -> launch(name, job, then));
    }

    /** Each run has a context of its own, as a Hibernate session requires. */
    private void launch(String name, Supplier<Uni<?>> job, Runnable then) {
        if (stopped) {
            return;
        }
        // Registered before the first failure, which would otherwise not show as an increase.
        Counter failures = metrics.counter("shortline.job.failures", "task", name);
        Context context = VertxContext.createNewDuplicatedContext(vertx.getOrCreateContext());
        VertxContextSafetyToggle.setContextSafe(context, true);
        context.runOnContext(ignored -> Uni.createFrom()
                .<Object>deferred(job)
                .eventually(then)
                .subscribe()
                .with(done -> {}, failure -> failed(name, failures, failure)));
    }

    private void failed(String name, Counter failures, Throwable failure) {
        failures.increment();
        // The breaker reports an outage once; every job repeating it would bury the log.
        if (!stopped && !(failure instanceof Unavailable)) {
            Log.errorf(failure, "The job %s failed", name);
        }
    }

    void start(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event) {
        started.complete();
    }

    void stop(@Observes ShutdownEvent event) {
        stopped = true;
    }
}

package dev.shortline.platform;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** The bridge between Vert.x's eager futures and Mutiny's lazy {@code Uni}. */
public final class Futures {
    private Futures() {}

    /**
     * Starts the work anew for each subscriber. Cancelling stops the wait, not the work. The work must end, since it is
     * one of its request's {@link Errands}.
     */
    public static <T> Uni<T> uni(Supplier<Future<T>> work) {
        return Uni.createFrom().emitter(emitter -> {
            Future<T> started = work.get();
            Errands.note(started);
            started.onComplete(emitter::complete, emitter::fail);
        });
    }

    /** Work that runs to its end once begun, even if its subscriber goes away, as a client that hangs up does. */
    public static <T> Uni<T> unstoppable(Uni<T> work) {
        return uni(() -> start(work));
    }

    /** Subscribes on another context, and answers on the subscriber's own. The work is {@link #unstoppable}. */
    static <T> Uni<T> runOn(Context other, Uni<T> work) {
        return uni(() -> start(work.runSubscriptionOn(executor(other))
                .emitOn(executor(other.owner().getOrCreateContext()))));
    }

    /** Subscribes now. Nothing can cancel the work afterwards. */
    public static <T> Future<T> start(Uni<T> work) {
        Promise<T> promise = Promise.promise();
        work.subscribe().with(promise::complete, promise::fail);
        return promise.future();
    }

    private static Executor executor(Context context) {
        return task -> context.runOnContext(now -> task.run());
    }
}

package dev.shortline.platform;

import io.smallrye.common.vertx.ContextLocals;
import io.smallrye.common.vertx.VertxContext;
import io.vertx.core.Future;
import io.vertx.core.Promise;

/** Counts the work that one request is waiting for. It goes on, and keeps the request in memory, if the client leaves. */
public final class Errands {
    private static final String KEY = Errands.class.getName();

    private int running;
    private Promise<Void> allDone = Promise.promise();

    private Errands() {}

    /** Call this on the request's context. From then on, what it starts through {@link Futures} is counted. */
    public static Errands begin() {
        Errands errands = new Errands();
        ContextLocals.put(KEY, errands);
        return errands;
    }

    /** Counts the work towards the current request, if there is one. */
    public static void note(Future<?> work) {
        if (!work.isComplete() && VertxContext.isOnDuplicatedContext()) {
            ContextLocals.<Errands>get(KEY).ifPresent(errands -> errands.add(work));
        }
    }

    /** Completes, on any thread, as soon as none is running. */
    public synchronized Future<Void> done() {
        return running == 0 ? Future.succeededFuture() : allDone.future();
    }

    private synchronized void add(Future<?> work) {
        running++;
        work.onComplete(ended -> remove());
    }

    private synchronized void remove() {
        if (--running == 0) {
            Promise<Void> reached = allDone;
            allDone = Promise.promise();
            reached.complete();
        }
    }
}

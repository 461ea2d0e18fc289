package dev.shortline.platform;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.impl.ContextInternal;
import io.vertx.core.impl.VertxInternal;
import io.vertx.core.impl.WorkerExecutorInternal;
import jakarta.inject.Singleton;

/**
 * Runs reactive work on many links, whose steps would each hold an event loop, and its redirects, for too long. The steps
 * run one after another on worker threads, of which there are few. Sockets stay on the caller's loop, so unlike work on
 * the {@link SideLoop} this may use any pool.
 */
@Singleton
public final class Workers {
    private final VertxInternal vertx;

    /** Its pool ends when this is collected. */
    private final WorkerExecutorInternal threads;

    Workers(Vertx vertx) {
        this.vertx = (VertxInternal) vertx;
        int count = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        this.threads = this.vertx.createSharedWorkerExecutor("bulk", count);
    }

    /** Runs the work to its end, and answers on the subscriber's own context. */
    public <T> Uni<T> run(Uni<T> work) {
        return Uni.createFrom().deferred(() -> Futures.runOn(newContext(), work));
    }

    private Context newContext() {
        ContextInternal caller = vertx.getOrCreateContext();
        return vertx.createWorkerContext(caller.nettyEventLoop(), threads.getPool(), caller.classLoader());
    }
}

package dev.shortline.transfer;

import dev.shortline.account.Caller;
import dev.shortline.platform.Futures;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Runs each import and export on a thread of its own. Parsers and writers of files block, so the jobs are plain loops,
 * which wait for their remote calls; each of those has its own deadline.
 */
@Singleton
final class Transfers {
    interface Job {
        void run() throws IOException;
    }

    private final WorkerExecutor threads;
    private final Slots imports;
    private final Slots exports;

    Transfers(Vertx vertx, TransferSettings settings) {
        int count = settings.transferConcurrency();
        if (count < 1) {
            throw new IllegalArgumentException("SHORTLINE_TRANSFER_CONCURRENCY must be at least 1");
        }
        this.threads = vertx.createSharedWorkerExecutor("transfer", 2 * count, 1, TimeUnit.DAYS);
        this.imports = new Slots("import", count, 1);
        this.exports = new Slots("export", count, Math.max(1, count / 2));
    }

    Uni<Void> runImport(Caller caller, Reply reply, Job job) {
        return run(imports, caller, reply, job);
    }

    Uni<Void> runExport(Caller caller, Reply reply, Job job) {
        return run(exports, caller, reply, job);
    }

    /** Only for the thread of a job. */
    static <T> T await(Uni<T> call) {
        return call.await().indefinitely();
    }

    /** For Hibernate, which runs nowhere else. A job's thread carries the context of its request. */
    static <T> T awaitOnEventLoop(Supplier<Uni<T>> call) {
        Context request = Vertx.currentContext();
        return await(Uni.createFrom()
                .<T>deferred(call::get)
                .runSubscriptionOn(task -> request.runOnContext(now -> task.run())));
    }

    /** Told of any outcome of a broken-off reply, the REST layer would send the last chunk, and it would look whole. */
    private Uni<Void> run(Slots slots, Caller caller, Reply reply, Job job) {
        return Futures.uni(() -> startInSlot(slots, caller, job).transform(reply::end))
                .chain(ended ->
                        ended ? Uni.createFrom().voidItem() : Uni.createFrom().nothing());
    }

    /** The slot is free before the reply ends, so that the client's next request finds it. */
    private Future<Void> startInSlot(Slots slots, Caller caller, Job job) {
        slots.take(caller.accountId());
        return start(job).andThen(done -> slots.giveBack(caller.accountId()));
    }

    private Future<Void> start(Job job) {
        return threads.executeBlocking(
                () -> {
                    job.run();
                    return null;
                },
                false);
    }
}

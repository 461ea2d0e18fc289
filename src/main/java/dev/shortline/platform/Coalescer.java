package dev.shortline.platform;

import io.smallrye.mutiny.Uni;
import io.vertx.core.AsyncResult;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.impl.ContextInternal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;

/**
 * Turns many small requests into few remote calls. One call is in flight at a time, and what arrives meanwhile goes out
 * together in the next. An idle coalescer waits only for the end of the event loop's current turn.
 *
 * <p>A request never joins a call that has already started, so its answer is at least as fresh as the request. It is
 * answered on the context that it came from. Any thread may submit.
 *
 * @param <I> a request
 * @param <O> its answer
 */
public final class Coalescer<I, O> {
    private static final int WAITING_BATCHES = 20;

    private record Waiter<I, O>(I request, Promise<O> answer) {}

    private final Vertx vertx;
    private final int batchSize;
    private final int mostWaiting;
    private final Function<List<I>, Future<List<O>>> call;
    private final Queue<Waiter<I, O>> waiting = new ArrayDeque<>();
    private boolean busy;

    private Coalescer(Vertx vertx, int batchSize, int waitingBatches, Function<List<I>, Future<List<O>>> call) {
        this.vertx = vertx;
        this.batchSize = batchSize;
        this.call = call;
        this.mostWaiting = batchSize * waitingBatches;
    }

    /** The call gives one answer per request, in order, and has a deadline of its own. */
    public static <I, O> Coalescer<I, O> of(Vertx vertx, int batchSize, Function<List<I>, Uni<List<O>>> call) {
        return of(vertx, batchSize, WAITING_BATCHES, call);
    }

    /** With a queue of so many batches, each of which may take the call's whole deadline. */
    public static <I, O> Coalescer<I, O> of(
            Vertx vertx, int batchSize, int waitingBatches, Function<List<I>, Uni<List<O>>> call) {
        return new Coalescer<>(vertx, batchSize, waitingBatches, requests -> Futures.start(call.apply(requests)));
    }

    /** As {@link #of}, for the redirect path, where a {@code Uni} per step is a measurable cost. */
    public static <I, O> Coalescer<I, O> ofFutures(
            Vertx vertx, int batchSize, Function<List<I>, Future<List<O>>> call) {
        return new Coalescer<>(vertx, batchSize, WAITING_BATCHES, call);
    }

    public Uni<O> ask(I request) {
        return Futures.uni(() -> submit(request));
    }

    /** Fails at once with {@link Unavailable} when too many requests are waiting. */
    public Future<O> submit(I request) {
        ContextInternal context = (ContextInternal) vertx.getOrCreateContext();
        Promise<O> answer = context.promise();
        boolean idle;
        synchronized (this) {
            if (waiting.size() >= mostWaiting) {
                return context.failedFuture(Unavailable.overloaded());
            }
            waiting.add(new Waiter<>(request, answer));
            idle = !busy;
            busy = true;
        }
        if (idle) {
            sendSoon(context.unwrap());
        }
        return answer.future();
    }

    /** The call belongs to no single request, so it runs on the root context, which carries no request's state. */
    private void sendSoon(Context root) {
        root.runOnContext(ignored -> send(root));
    }

    private void send(Context root) {
        List<Waiter<I, O>> batch = nextBatch();
        if (batch.isEmpty()) {
            return;
        }
        List<I> requests = new ArrayList<>(batch.size());
        batch.forEach(waiter -> requests.add(waiter.request()));
        Future.succeededFuture(requests).compose(call).onComplete(result -> {
            sendSoon(root);
            answer(batch, result);
        });
    }

    private synchronized List<Waiter<I, O>> nextBatch() {
        List<Waiter<I, O>> batch = new ArrayList<>(Math.min(waiting.size(), batchSize));
        while (batch.size() < batchSize && !waiting.isEmpty()) {
            batch.add(waiting.remove());
        }
        busy = !batch.isEmpty();
        return batch;
    }

    private void answer(List<Waiter<I, O>> batch, AsyncResult<List<O>> result) {
        for (int i = 0; i < batch.size(); i++) {
            if (result.succeeded()) {
                batch.get(i).answer().complete(result.result().get(i));
            } else {
                batch.get(i).answer().fail(result.cause());
            }
        }
    }
}

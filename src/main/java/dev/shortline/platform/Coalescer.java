package dev.shortline.platform;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.smallrye.mutiny.Uni;
import io.vertx.core.AsyncResult;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.impl.ContextInternal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Turns many small requests into few remote calls. Usually one call is in flight at a time, and what arrives meanwhile
 * goes out together in the next. An idle coalescer waits only for the event loop's next turn.
 *
 * <p>A request never joins a call that has already started, so its answer is at least as fresh as the request. It is
 * answered on the context that it came from. Any thread may submit.
 *
 * @param <I> a request
 * @param <O> its answer
 */
public final class Coalescer<I, O> {
    private static final int WAITING_ROUNDS = 20;
    private static final int SMALL_BATCH = 8;

    /**
     * The size of a coalescer.
     *
     * @param batch the most requests in one call
     * @param calls the most calls in flight
     * @param rounds how many times that many requests may wait; each round may take the call's whole deadline
     * @param even whether a crowd after a small call is shared between the next two
     */
    public record Limits(int batch, int calls, int rounds, boolean even) {
        public static Limits of(int batch) {
            return new Limits(batch, 1, WAITING_ROUNDS, false);
        }

        public Limits withCalls(int most) {
            return new Limits(batch, most, rounds, even);
        }

        public Limits withRounds(int most) {
            return new Limits(batch, calls, most, even);
        }

        /**
         * For calls whose time grows with their size. Clients that each wait for their answer would otherwise form one
         * convoy, on which the service and this process work in turns instead of side by side.
         */
        public Limits evenly() {
            return new Limits(batch, calls, rounds, true);
        }

        int mostWaiting() {
            return batch * calls * rounds;
        }

        int nextSize(int waiting, int lastSize) {
            int wanted = even ? Math.max(SMALL_BATCH, (lastSize + waiting + 1) / 2) : waiting;
            return Math.min(wanted, Math.min(waiting, batch));
        }
    }

    private record Waiter<I, O>(I request, Promise<O> answer) {}

    private final Vertx vertx;
    private final Limits limits;
    private final Function<List<I>, Future<List<O>>> call;
    private final Queue<Waiter<I, O>> waiting = new ArrayDeque<>();

    /** Each has a call in flight, or is about to look for waiters. */
    private int senders;

    private int lastSize;

    private Coalescer(Vertx vertx, Limits limits, Function<List<I>, Future<List<O>>> call) {
        this.vertx = vertx;
        this.limits = limits;
        this.call = call;
    }

    /** The call gives one answer per request, in order, and has a deadline of its own. */
    public static <I, O> Coalescer<I, O> of(Vertx vertx, Limits limits, Function<List<I>, Uni<List<O>>> call) {
        return new Coalescer<>(vertx, limits, requests -> Futures.start(call.apply(requests)));
    }

    /** As {@link #of}, for the redirect path, where a {@code Uni} per step is a measurable cost. */
    public static <I, O> Coalescer<I, O> ofFutures(
            Vertx vertx, Limits limits, Function<List<I>, Future<List<O>>> call) {
        return new Coalescer<>(vertx, limits, call);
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
            if (waiting.size() >= limits.mostWaiting()) {
                return context.failedFuture(Unavailable.overloaded());
            }
            waiting.add(new Waiter<>(request, answer));
            idle = senders < limits.calls();
            if (idle) {
                senders++;
            }
        }
        if (idle) {
            sendSoon(context.unwrap());
        }
        return answer.future();
    }

    /**
     * Waits for the event loop's next turn, in which it reads what has arrived during this one. The call belongs to no
     * single request, so it runs on the root context, which carries no request's state.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The waiters hear of every failure.
    private void sendSoon(ContextInternal root) {
        root.runOnContext(endOfTurn ->
                root.nettyEventLoop().schedule(() -> root.emit(next -> send(root)), 0, NANOSECONDS));
    }

    private void send(ContextInternal root) {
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
        int size = limits.nextSize(waiting.size(), lastSize);
        if (size == 0) {
            senders--;
            return List.of();
        }
        lastSize = size;
        return Stream.generate(waiting::remove).limit(size).toList();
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

package dev.shortline.link.edit;

import io.vertx.core.Vertx;
import io.vertx.core.net.NetClient;
import io.vertx.core.net.NetSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;

/** Passes connections on to a loopback port, and can hold back one answer, as a slow network would. */
final class SlowLine implements AutoCloseable {
    private record Hold(String text, CompletableFuture<Runnable> release) {}

    private final Vertx vertx = Vertx.vertx();
    private final AtomicReference<Hold> hold = new AtomicReference<>();

    SlowLine(int port, int serverPort) {
        NetClient client = vertx.createNetClient();
        vertx.createNetServer()
                .connectHandler(near -> {
                    near.pause();
                    client.connect(serverPort, "127.0.0.1").onSuccess(far -> join(near, far));
                })
                .listen(port, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join();
    }

    /** Completes once the next answer with this text is being held, and gives what lets it go on. */
    CompletableFuture<Runnable> holdAnswerWith(String text) {
        Hold next = new Hold(text, new CompletableFuture<>());
        hold.set(next);
        return next.release();
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private void join(NetSocket near, NetSocket far) {
        near.pipeTo(far);
        far.closeHandler(closed -> near.close()).handler(answer -> {
            Hold wanted = hold.get();
            if (wanted != null && answer.toString().contains(wanted.text()) && hold.compareAndSet(wanted, null)) {
                far.pause();
                wanted.release().complete(() -> near.write(answer).onComplete(written -> far.resume()));
            } else {
                near.write(answer);
            }
        });
    }
}

package dev.shortline.platform;

import io.netty.channel.EventLoopGroup;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.impl.VertxInternal;
import io.vertx.core.impl.VertxThread;
import io.vertx.core.spi.transport.Transport;
import jakarta.inject.Singleton;
import java.util.concurrent.TimeUnit;

/**
 * An event loop that serves no HTTP, for reactive work that computes a lot between its calls. A worker thread would not
 * do: a connection decodes its rows, and hands them over, on the loop that opened it. So a pool that is meant for this
 * loop must be used from nowhere else.
 */
@Singleton
public final class SideLoop {
    /** Netty's default share of time for sockets, in percent. */
    private static final int IO_RATIO = 50;

    private final Context side;

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the loop to end.
    SideLoop(Vertx vertx) {
        VertxInternal internal = (VertxInternal) vertx;
        EventLoopGroup group =
                internal.transport().eventLoopGroup(Transport.IO_EVENT_LOOP_GROUP, 1, SideLoop::thread, IO_RATIO);
        internal.closeFuture().future().onComplete(closed -> group.shutdownGracefully());
        this.side = internal.createEventLoopContext(
                group.next(), null, Thread.currentThread().getContextClassLoader());
    }

    /** Subscribes on this loop, and answers on the subscriber's own context. */
    public <T> Uni<T> run(Uni<T> work) {
        return Futures.runOn(side, work);
    }

    private static Thread thread(Runnable loop) {
        Thread thread = new VertxThread(loop, "side-loop", false, Long.MAX_VALUE, TimeUnit.NANOSECONDS);
        thread.setDaemon(true);
        return thread;
    }
}

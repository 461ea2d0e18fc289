package dev.shortline.platform.http;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SingleThreadEventLoop;
import io.quarkus.runtime.LaunchMode;
import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.quarkus.vertx.http.HttpServerStart;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.impl.HttpServerConnection;
import io.vertx.core.impl.VertxInternal;
import io.vertx.core.net.impl.VertxHandler;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import java.net.InetSocketAddress;

/**
 * Meets each connection to the main port before Quarkus does. It sets the connection's {@link HeadLimits}, and sends
 * its requests by the {@link Express} and the {@link Shortcut}.
 *
 * <p>Quarkus has no hook for new connections, so this joins the pipeline of its listening socket. Dev mode goes
 * without: there the socket outlives the application, and every request must pass Quarkus to set off a reload.
 */
@Singleton
public final class Entrance implements HttpServerOptionsCustomizer {
    private final VertxInternal vertx;
    private final Shortcut shortcut;
    private final UnfinishedHeads unfinished = new UnfinishedHeads();
    private final long heap = Runtime.getRuntime().maxMemory();
    private final HeadMemory memory = new HeadMemory(heap / 8);
    private final UnreadAnswers unread = new UnreadAnswers(heap / 4);

    Entrance(Vertx vertx, Shortcut shortcut) {
        this.vertx = (VertxInternal) vertx;
        this.shortcut = shortcut;
    }

    /** A connection then has no handler for WebSockets. */
    @Override
    public void customizeHttpServer(HttpServerOptions options) {
        options.setPerFrameWebSocketCompressionSupported(false).setPerMessageWebSocketCompressionSupported(false);
    }

    void open(@ObservesAsync HttpServerStart server) {
        if (LaunchMode.current() != LaunchMode.DEVELOPMENT) {
            var acceptor =
                    (SingleThreadEventLoop) vertx.getAcceptorEventLoopGroup().next();
            acceptor.execute(() -> join(acceptor, server.options()));
        }
    }

    private void join(SingleThreadEventLoop acceptor, HttpServerOptions options) {
        acceptor.registeredChannelsIterator().forEachRemaining(listening -> {
            if (listening.localAddress() instanceof InetSocketAddress address
                    && address.getPort() == options.getPort()) {
                listening.pipeline().addFirst(new OnAccept(options));
            }
        });
    }

    private void guard(HttpServerConnection connection, HttpServerOptions options) {
        var decoder = new WeighingDecoder(options);
        var limits = new HeadLimits(unfinished, memory, decoder);
        ChannelPipeline pipeline = connection.channel().pipeline();
        var express = new Express(shortcut, limits, connection.getContext(), pipeline.context("httpEncoder"));
        pipeline.addAfter("httpDecoder", "headLimits", limits)
                .addBefore("handler", "express", express)
                .addBefore("handler", "unreadAnswers", unread);
        pipeline.replace("httpDecoder", null, decoder);
        pipeline.addFirst(new LateFlush());
        connection.handler(shortcut::dispatch);
    }

    /** What a listening socket reads is a new connection. */
    private final class OnAccept extends ChannelInboundHandlerAdapter {
        private final HttpServerOptions options;

        OnAccept(HttpServerOptions options) {
            this.options = options;
        }

        @Override
        public void channelRead(ChannelHandlerContext listening, Object accepted) {
            ((Channel) accepted).pipeline().addFirst(new OnActive(options));
            listening.fireChannelRead(accepted);
        }
    }

    /** By now Vert.x has built the connection's pipeline, and has read nothing. */
    private final class OnActive extends ChannelInboundHandlerAdapter {
        private final HttpServerOptions options;

        OnActive(HttpServerOptions options) {
            this.options = options;
        }

        @Override
        public void channelActive(ChannelHandlerContext context) {
            VertxHandler<?> handler = context.pipeline().get(VertxHandler.class);
            if (handler != null && handler.getConnection() instanceof HttpServerConnection connection) {
                guard(connection, options);
            }
            context.fireChannelActive().pipeline().remove(this);
        }
    }
}

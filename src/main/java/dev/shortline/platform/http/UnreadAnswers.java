package dev.shortline.platform.http;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandler.Sharable;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.SequencedMap;

/**
 * Bounds the memory in large answers that their sockets have not taken yet, which visits need too. The client that has
 * kept its answer waiting longest makes way. All connections share one.
 */
@Sharable
@SuppressWarnings("FutureReturnValueIgnored") // Nothing here waits for a write, or for a connection to close.
final class UnreadAnswers extends ChannelDuplexHandler {
    private final long mostBytes;
    private final SequencedMap<ChannelHandlerContext, Long> oldestFirst = new LinkedHashMap<>();
    private long bytes;

    UnreadAnswers(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    @Override
    public void write(ChannelHandlerContext connection, Object part, ChannelPromise promise) {
        connection.write(part, promise);
        if (!connection.channel().isWritable() && connection.channel().isActive()) {
            note(connection, connection.channel().bytesBeforeWritable());
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext connection) {
        if (connection.channel().isWritable()) {
            forget(connection);
        }
        connection.fireChannelWritabilityChanged();
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext connection) {
        forget(connection);
    }

    private synchronized void note(ChannelHandlerContext connection, long unread) {
        bytes += unread - Objects.requireNonNullElse(oldestFirst.put(connection, unread), 0L);
        while (bytes > mostBytes && oldestFirst.size() > 1) {
            ChannelHandlerContext slowest = oldestFirst.firstEntry().getKey();
            forget(slowest);
            // From here it passes Vert.x by, which would first wait for the answer to leave.
            slowest.close();
        }
    }

    private synchronized void forget(ChannelHandlerContext connection) {
        bytes -= Objects.requireNonNullElse(oldestFirst.remove(connection), 0L);
    }
}

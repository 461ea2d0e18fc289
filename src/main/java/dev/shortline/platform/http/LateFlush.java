package dev.shortline.platform.http;

import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.flush.FlushConsolidationHandler;

/**
 * Flushes a connection only after the event loop has read all that are ready. Answers then leave together, which spares
 * their receiver many wake-ups. Netty's handler would flush as soon as its own connection had been read, so it is not
 * told of reads.
 */
final class LateFlush extends FlushConsolidationHandler {
    private static final int MOST_UNFLUSHED = 16;

    LateFlush() {
        super(MOST_UNFLUSHED, true);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        context.fireChannelRead(bytes);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        context.fireChannelReadComplete();
    }
}

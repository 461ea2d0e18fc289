package dev.shortline.platform.http;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Closes a connection whose client takes too long over a request's line and headers, or sends requests far ahead of
 * reading their answers. Vert.x would wait for the one, and queue the other, without end. It follows the HTTP decoder.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a connection to close.
final class HeadLimits extends ChannelInboundHandlerAdapter {
    static final int SECONDS_FOR_A_HEAD = 20;
    static final int MOST_QUEUED = 32;
    static final int MOST_UNREAD_BYTES = 256 << 10;

    private final UnfinishedHeads unfinished;
    private @Nullable Future<?> deadline;
    private boolean inBody;
    private boolean decoded;
    private int queued;

    HeadLimits(UnfinishedHeads unfinished) {
        this.unfinished = unfinished;
    }

    /** Tells that the oldest queued request is being answered now. */
    void begun() {
        queued--;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object part) {
        decoded = true;
        inBody = !(part instanceof LastHttpContent);
        if (inBody && part instanceof HttpRequest) {
            endDeadline(context);
            if (++queued > MOST_QUEUED || context.channel().bytesBeforeWritable() > MOST_UNREAD_BYTES) {
                context.close();
            }
        }
        if (context.channel().isOpen()) {
            context.fireChannelRead(part);
        } else {
            ReferenceCountUtil.release(part);
        }
    }

    /** Bytes between two requests that decode to nothing are the start of a head. Most heads come whole. */
    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        if (!decoded && !inBody && deadline == null && context.channel().isOpen()) {
            deadline = context.executor().schedule(() -> context.close(), SECONDS_FOR_A_HEAD, SECONDS);
            unfinished.add(context.channel());
        }
        decoded = false;
        context.fireChannelReadComplete();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        endDeadline(context);
        context.fireChannelInactive();
    }

    private void endDeadline(ChannelHandlerContext context) {
        if (deadline != null) {
            deadline.cancel(false);
            deadline = null;
            unfinished.remove(context.channel());
        }
    }
}

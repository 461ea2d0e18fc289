package dev.shortline.platform.http;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import io.vertx.core.Future;
import java.util.concurrent.ScheduledFuture;
import org.jspecify.annotations.Nullable;

/**
 * Closes a connection whose client takes too long over a request's line and headers, sends requests far ahead of
 * reading their answers, or needs more {@link HeadMemory} than is left. Vert.x would wait and queue without end. It
 * follows the HTTP decoder.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a connection to close.
final class HeadLimits extends ChannelInboundHandlerAdapter {
    static final int SECONDS_FOR_A_HEAD = 20;
    static final int MOST_UNANSWERED = 32;
    static final int MOST_UNREAD_BYTES = 256 << 10;

    /** {@link UnfinishedHeads} bounds the smaller ones. */
    private static final int SMALL_UNFINISHED = 8 << 10;

    private final UnfinishedHeads unfinished;
    private final HeadMemory.Claim claim;
    private WeighingDecoder decoder;
    private @Nullable ScheduledFuture<?> deadline;
    private Future<?> work = Future.succeededFuture();
    private boolean reading;
    private boolean inBody;

    HeadLimits(UnfinishedHeads unfinished, HeadMemory memory, WeighingDecoder decoder) {
        this.unfinished = unfinished;
        this.claim = memory.new Claim();
        this.decoder = decoder;
    }

    /** Tells that the oldest request's head is needed until this work ends. */
    void holdFor(Future<?> work) {
        this.work = work;
    }

    /** Tells that the oldest request has had its answer. */
    void answered(ChannelHandlerContext context) {
        work = Future.succeededFuture();
        claim.removeOldest();
        if (!reading) {
            review(context);
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object part) {
        reading = true;
        inBody = !(part instanceof LastHttpContent);
        if (part instanceof HttpRequest head && !admit(context, head)) {
            context.close();
        } else if (part instanceof HttpContent chunk && chunk.content().isReadable()) {
            claim.addBody(chunk.content().readableBytes());
        }
        if (context.channel().isOpen()) {
            context.fireChannelRead(part);
        } else {
            ReferenceCountUtil.release(part);
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        reading = false;
        review(context);
        context.fireChannelReadComplete();
    }

    /** A request goes on waiting, with its head, after its client has left. */
    @Override
    public void channelInactive(ChannelHandlerContext context) {
        endDeadline(context);
        claim.releaseQueued();
        work.onComplete(ended -> claim.releaseAll());
        context.fireChannelInactive();
    }

    private boolean admit(ChannelHandlerContext context, HttpRequest head) {
        endDeadline(context);
        return claim.requests() < MOST_UNANSWERED
                && context.channel().bytesBeforeWritable() <= MOST_UNREAD_BYTES
                && claim.add(head, decoder.lastWeight());
    }

    private void review(ChannelHandlerContext context) {
        if (!context.channel().isOpen()) {
            return;
        }
        renewDecoder(context);
        // What must come soon is the rest of a head, or of a body that has had its answer.
        if (inBody ? claim.requests() == 0 : decoder.hasUnfinishedPart()) {
            startDeadline(context);
        } else {
            endDeadline(context);
        }
        int started = decoder.unfinishedWeight();
        if (!claim.update(decoder.grownBuffer() + (started > SMALL_UNFINISHED ? started : 0), inBody)) {
            context.close();
        }
    }

    /** Only a new decoder gives up a buffer that has grown, and only between requests can it take over. */
    private void renewDecoder(ChannelHandlerContext context) {
        if (!inBody && decoder.isWorthReplacing()) {
            decoder = decoder.successor();
            context.pipeline().replace(WeighingDecoder.class, null, decoder);
        }
    }

    private void startDeadline(ChannelHandlerContext context) {
        if (deadline == null) {
            deadline = context.executor().schedule(() -> context.close(), SECONDS_FOR_A_HEAD, SECONDS);
            unfinished.add(context.channel());
        }
    }

    private void endDeadline(ChannelHandlerContext context) {
        if (deadline != null) {
            deadline.cancel(false);
            deadline = null;
            unfinished.remove(context.channel());
        }
    }
}

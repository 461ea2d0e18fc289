package dev.shortline.platform.http;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import io.vertx.core.impl.ContextInternal;

/**
 * Takes a connection's ordinary visits as soon as Netty has decoded them, and passes all else on to Vert.x.
 *
 * <p>Answers must leave in the order of their requests, so it holds back each request until the one before is answered.
 * Vert.x could queue its own, but fails to clean up a connection that closes while one is queued. All of this runs on the
 * connection's event loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing here waits for a write, or for a connection to close.
final class Express extends ChannelDuplexHandler {
    private enum Answerer {
        NOBODY,
        SHORTCUT,
        VERTX
    }

    private final Shortcut shortcut;
    private final HeadLimits limits;
    private final ContextInternal vertx;
    private final ChannelHandlerContext encoder;
    private final HeldParts held;

    private Answerer answerer = Answerer.NOBODY;
    private boolean closing;
    private boolean readingVisit;

    Express(Shortcut shortcut, HeadLimits limits, ContextInternal vertx, ChannelHandlerContext encoder) {
        this.shortcut = shortcut;
        this.limits = limits;
        this.vertx = vertx;
        this.encoder = encoder;
        this.held = new HeldParts(encoder.channel().config());
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object part) {
        if (readingVisit) {
            skip(context, (HttpObject) part);
        } else if (!held.isEmpty() || (answerer != Answerer.NOBODY && part instanceof HttpRequest)) {
            held.add(part);
        } else if (part instanceof HttpRequest head) {
            route(context, head);
        } else {
            context.fireChannelRead(part);
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object part, ChannelPromise promise) {
        boolean endsAnswer = part instanceof LastHttpContent && !isInterim(part);
        context.write(part, promise);
        if (endsAnswer) {
            answerer = Answerer.NOBODY;
            limits.answered(context);
            goOn(context);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        held.takeAll().forEach(ReferenceCountUtil::release);
        endVisit(context);
        context.fireChannelInactive();
    }

    private void route(ChannelHandlerContext context, HttpRequest head) {
        var visit = new BareExchange(head, encoder, limits, () -> endVisit(context));
        if (!closing && visit.isOrdinary() && shortcut.takes(visit.path())) {
            answerer = Answerer.SHORTCUT;
            readingVisit = true;
            vertx.dispatch(visit, shortcut::take);
        } else {
            answerer = Answerer.VERTX;
            closing |= !HttpUtil.isKeepAlive(head);
            context.fireChannelRead(head);
        }
    }

    /** A body means nothing in a GET. After a broken one the decoder would ignore every further request. */
    private void skip(ChannelHandlerContext context, HttpObject part) {
        readingVisit = !(part instanceof LastHttpContent);
        if (part.decoderResult().isFailure()) {
            context.close();
        }
        ReferenceCountUtil.release(part);
    }

    private void endVisit(ChannelHandlerContext context) {
        if (answerer == Answerer.SHORTCUT) {
            answerer = Answerer.NOBODY;
            shortcut.ended();
            limits.answered(context);
        }
        goOn(context);
    }

    private void goOn(ChannelHandlerContext context) {
        if (!held.isEmpty()) {
            context.executor().execute(() -> readHeld(context));
        }
    }

    /** Vert.x flushes nothing between a read and its completion. */
    private void readHeld(ChannelHandlerContext context) {
        held.takeAll().forEach(part -> channelRead(context, part));
        context.fireChannelReadComplete();
    }

    private static boolean isInterim(Object part) {
        return part instanceof HttpResponse response && response.status().codeClass() == HttpStatusClass.INFORMATIONAL;
    }
}

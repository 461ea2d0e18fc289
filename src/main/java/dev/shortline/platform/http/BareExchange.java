package dev.shortline.platform.http;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpMethod;
import org.jspecify.annotations.Nullable;

/** An exchange that the {@link Express} carries: Netty's decoded head in, and the reply's own bytes out. */
final class BareExchange implements Exchange {
    private final HttpRequest head;
    private final ChannelHandlerContext encoder;
    private final HeadLimits limits;
    private final Runnable whenSent;
    private final String path;

    BareExchange(HttpRequest head, ChannelHandlerContext encoder, HeadLimits limits, Runnable whenSent) {
        this.head = head;
        this.encoder = encoder;
        this.limits = limits;
        this.whenSent = whenSent;
        int mark = head.uri().indexOf('?');
        this.path = mark < 0 ? head.uri() : head.uri().substring(0, mark);
    }

    /** Only such a request has an answer that needs no more framing than its length. */
    boolean isOrdinary() {
        return head.decoderResult().isSuccess()
                && head.method().equals(io.netty.handler.codec.http.HttpMethod.GET)
                && head.protocolVersion().equals(HttpVersion.HTTP_1_1)
                && HttpUtil.isKeepAlive(head);
    }

    @Override
    public HttpMethod method() {
        return HttpMethod.GET;
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public @Nullable String query() {
        return path.length() == head.uri().length() ? null : head.uri().substring(path.length() + 1);
    }

    /** Vert.x gives the decoder headers that are of both libraries' types. */
    @Override
    public MultiMap headers() {
        return (MultiMap) head.headers();
    }

    @Override
    public Future<String> body(int mostBytes) {
        return Future.succeededFuture("");
    }

    @Override
    public Channel channel() {
        return encoder.channel();
    }

    @Override
    public void holdFor(Future<?> work) {
        limits.holdFor(work);
    }

    /** What is written from the encoder's place in the pipeline is past the encoder. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the connection.
    public void send(Reply reply) {
        byte[] start = reply.head();
        ByteBuf bytes = encoder.alloc().ioBuffer(start.length + reply.body().length);
        encoder.writeAndFlush(bytes.writeBytes(start).writeBytes(reply.body()), encoder.voidPromise());
        whenSent.run();
    }
}

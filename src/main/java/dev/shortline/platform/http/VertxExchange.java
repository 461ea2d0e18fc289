package dev.shortline.platform.http;

import io.netty.channel.Channel;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.impl.HttpServerConnection;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An exchange of any method and HTTP version, which Vert.x frames. */
record VertxExchange(HttpServerRequest request) implements Exchange {
    private static final int SECONDS_FOR_A_BODY = 20;

    @Override
    public HttpMethod method() {
        return request.method();
    }

    @Override
    public String path() {
        return request.path();
    }

    @Override
    public @Nullable String query() {
        return request.query();
    }

    @Override
    public MultiMap headers() {
        return request.headers();
    }

    @Override
    public Future<String> body(int mostBytes) {
        Buffer body = Buffer.buffer();
        request.handler(chunk -> body.appendBuffer(chunk, 0, Math.min(chunk.length(), mostBytes - body.length())));
        Future<Void> end = request.end().timeout(SECONDS_FOR_A_BODY, TimeUnit.SECONDS);
        request.resume();
        return end.onFailure(tooSlow -> request.connection().close()).map(ended -> body.toString());
    }

    @Override
    public Channel channel() {
        return ((HttpServerConnection) request.connection()).channel();
    }

    /** Dev mode has no limits. */
    @Override
    public void holdFor(Future<?> work) {
        HeadLimits limits = channel().pipeline().get(HeadLimits.class);
        if (limits != null) {
            limits.holdFor(work);
        }
    }

    @Override
    public void send(Reply reply) {
        HttpServerResponse response = request.response().setStatusCode(reply.status());
        reply.headers().forEach(header -> response.putHeader(header.name(), header.value()));
        response.end(Buffer.buffer(reply.body()));
    }
}

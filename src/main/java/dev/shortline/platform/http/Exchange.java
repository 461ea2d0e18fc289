package dev.shortline.platform.http;

import io.netty.channel.Channel;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import org.jspecify.annotations.Nullable;

/** A visitor's request and the way to answer it, whether it came by the {@link Express} or through Vert.x. */
public interface Exchange {
    static Exchange of(HttpServerRequest request) {
        return new VertxExchange(request);
    }

    HttpMethod method();

    /** As it was sent, with its escapes. */
    String path();

    @Nullable
    String query();

    MultiMap headers();

    /** The start of a POST's body. It fails, and the connection is closed, if the client takes too long over it. */
    Future<String> body(int mostBytes);

    /** The connection, which is closed if the client has given up. */
    Channel channel();

    /**
     * Counts the request's memory as taken until the work ends, even if its client leaves first. The work must end on
     * the request's event loop.
     */
    void holdFor(Future<?> work);

    /** Call this once, on the event loop that the request came on. */
    void send(Reply reply);
}

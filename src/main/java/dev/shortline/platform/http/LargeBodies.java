package dev.shortline.platform.http;

import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.output.ByteArrayOutputStream;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.handlers.RequestDeserializeHandler;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * Collects a large JSON body on the event loop, and only then has a worker parse it. Quarkus would keep the worker
 * waiting for the bytes, so slow senders could take all of the threads that also store clicks.
 */
public final class LargeBodies {
    /** Up to here Quarkus needs no worker. */
    private static final int SMALL = 10 << 10;

    private static final long MINUTES_TO_ARRIVE = 2;

    /** Runs after the request has been admitted. */
    @ServerRequestFilter(priority = Priorities.ENTITY_CODER)
    void collect(RoutingContext http, ResteasyReactiveContainerRequestContext filtered) {
        var rest = (ResteasyReactiveRequestContext) filtered.getServerRequestContext();
        if (Bodies.bytesInMemory(http) > SMALL && takesBody(rest)) {
            rest.suspend();
            read(http).onComplete(body -> parse(body, rest), rest::resume);
        }
    }

    private static boolean takesBody(ResteasyReactiveRequestContext rest) {
        return Arrays.stream(rest.getTarget().getHandlerChain()).anyMatch(RequestDeserializeHandler.class::isInstance);
    }

    private static Future<ByteArrayOutputStream> read(RoutingContext http) {
        HttpServerRequest request = http.request();
        long limit = Bodies.limit(http);
        var body = new ByteArrayOutputStream();
        Promise<ByteArrayOutputStream> whole = Promise.promise();
        request.end()
                .timeout(MINUTES_TO_ARRIVE, TimeUnit.MINUTES)
                .onComplete(_ -> whole.tryComplete(body), _ -> whole.tryFail(Problem.clientLeft()));
        request.handler(chunk -> {
            if (body.size() + chunk.length() > limit) {
                whole.tryFail(Bodies.tooLarge(http));
            } else {
                body.write(chunk.getBytes(), 0, chunk.length());
            }
        });
        invite(request);
        return whole.future().onFailure(_ -> Bodies.discardRest(http));
    }

    private static void invite(HttpServerRequest request) {
        if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            request.response().writeContinue();
        }
        request.resume();
    }

    private static void parse(ByteArrayOutputStream body, ResteasyReactiveRequestContext rest) {
        rest.setInputStream(body.toInputStream());
        if (body.size() > SMALL) {
            rest.resume(Infrastructure.getDefaultWorkerPool());
        } else {
            rest.resume();
        }
    }
}

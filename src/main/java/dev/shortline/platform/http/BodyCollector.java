package dev.shortline.platform.http;

import dev.shortline.platform.Errands;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.output.ByteArrayOutputStream;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.handlers.RequestDeserializeHandler;
import org.jboss.resteasy.reactive.server.mapping.RuntimeResource;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * Collects a JSON body on the event loop, within its limit and a deadline. Quarkus would keep a worker waiting for the
 * bytes of a large one, so slow senders could take all of the threads that also store clicks.
 */
public final class BodyCollector {
    private static final long MINUTES_TO_ARRIVE = 2;

    private final Map<RuntimeResource, Boolean> takesBody = new ConcurrentHashMap<>();

    /** Runs after the request has been admitted. */
    @ServerRequestFilter(priority = Priorities.ENTITY_CODER)
    void collect(RoutingContext http, ResteasyReactiveContainerRequestContext filtered) {
        var rest = (ResteasyReactiveRequestContext) filtered.getServerRequestContext();
        if (Bodies.bytesInMemory(http) == 0
                || !takesBody.computeIfAbsent(rest.getTarget(), BodyCollector::deserializes)) {
            return;
        } else if (http.response().closed()) {
            throw Problem.clientLeft();
        }
        keepRoomUntilDone(rest);
        rest.suspend();
        read(http).onComplete(body -> parse(body, rest), rest::resume);
    }

    private static boolean deserializes(RuntimeResource operation) {
        return Arrays.stream(operation.getHandlerChain()).anyMatch(RequestDeserializeHandler.class::isInstance);
    }

    /** If the client leaves while its body is being parsed, the operation runs all the same. */
    private static void keepRoomUntilDone(ResteasyReactiveRequestContext rest) {
        Promise<Void> done = Promise.promise();
        rest.registerCompletionCallback(_ -> done.tryComplete());
        Errands.note(done.future());
    }

    /** What waits for the request's end must not refer to the body, since a refused request may linger. */
    private static Future<ByteArrayOutputStream> read(RoutingContext http) {
        HttpServerRequest request = http.request();
        long limit = Bodies.limit(http);
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        var body = length == null ? new ByteArrayOutputStream() : new ByteArrayOutputStream(Integer.parseInt(length));
        Promise<Void> whole = Promise.promise();
        request.end()
                .timeout(MINUTES_TO_ARRIVE, TimeUnit.MINUTES)
                .onComplete(whole::tryComplete, _ -> whole.tryFail(Problem.clientLeft()));
        request.handler(chunk -> {
            if (body.size() + chunk.length() > limit) {
                whole.tryFail(Bodies.tooLarge(http));
            } else {
                body.write(chunk.getBytes(), 0, chunk.length());
            }
        });
        invite(request);
        return whole.future().onFailure(_ -> Bodies.giveUpOn(http)).map(body);
    }

    private static void invite(HttpServerRequest request) {
        if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            request.response().writeContinue();
        }
        request.resume();
    }

    /** A large body goes to a worker, so that visits need not wait for it. */
    private static void parse(ByteArrayOutputStream body, ResteasyReactiveRequestContext rest) {
        rest.setInputStream(body.toInputStream());
        if (body.size() > Bodies.SMALL) {
            rest.resume(Infrastructure.getDefaultWorkerPool());
        } else {
            rest.resume();
        }
    }
}

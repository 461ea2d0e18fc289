package dev.shortline.platform.http;

import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Takes visitors' requests straight from the {@link Entrance} to their handler. They pay for no filter, router or
 * authentication, and escape Quarkus's check of the URI, which refuses what browsers send, such as a bar in a query.
 *
 * <p>The handler is also the router's first, for the visits that Quarkus must see: all of them in dev mode, and those
 * that come while it drains connections at shutdown.
 */
@Singleton
public final class Shortcut {
    /** Longer than a visit can wait for Redis and MySQL together. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final long PAUSE_MILLIS = 2;

    /** The hook by which a higher package answers visitors. */
    public interface Route {
        boolean serves(String path);

        void handle(Exchange exchange);
    }

    private final Route route;
    private final AtomicInteger unanswered = new AtomicInteger();
    private volatile boolean open = true;

    Shortcut(Route route) {
        this.route = route;
    }

    void mount(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE + 1).handler(this::offer);
    }

    /** Quarkus waits only for the requests that it has seen, and the journal is drained after that. */
    void close(@Observes ShutdownDelayInitiatedEvent event) throws InterruptedException {
        open = false;
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (unanswered.get() > 0 && System.nanoTime() - end < 0) {
            Thread.sleep(PAUSE_MILLIS);
        }
    }

    boolean takes(String path) {
        return open && route.serves(path);
    }

    /** The caller tells when the exchange has {@link #ended}, by its answer or with its connection. */
    void take(Exchange exchange) {
        unanswered.incrementAndGet();
        try {
            route.handle(exchange);
        } catch (RuntimeException e) {
            Log.error("A visit could not be answered", e);
            exchange.send(Reply.empty(500, List.of()));
        }
    }

    void ended() {
        unanswered.decrementAndGet();
    }

    /** For what the {@link Express} has passed on. */
    void dispatch(HttpServerRequest request) {
        if (request.version() == null) {
            refuseVersion(request);
        } else if (route.serves(request.path()) && (open || quarkusWouldRefuse(request))) {
            request.response().endHandler(end -> ended());
            take(Exchange.of(request));
        } else {
            VertxHttpRecorder.getRootHandler().handle(request);
        }
    }

    private void offer(RoutingContext context) {
        if (route.serves(context.request().path())) {
            route.handle(Exchange.of(context.request()));
        } else {
            context.next();
        }
    }

    private static boolean quarkusWouldRefuse(HttpServerRequest request) {
        try {
            new URI(request.uri());
            return false;
        } catch (URISyntaxException e) {
            return true;
        }
    }

    private static void refuseVersion(HttpServerRequest request) {
        request.response()
                .setStatusCode(505)
                .end()
                .onComplete(sent -> request.connection().close());
    }
}

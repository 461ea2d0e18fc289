package dev.shortline.platform.http;

import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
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
    public interface Route extends Handler<HttpServerRequest> {
        boolean serves(String path);
    }

    private final Route route;
    private final AtomicInteger unanswered = new AtomicInteger();
    private final Handler<Void> answered = ended -> unanswered.decrementAndGet();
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

    void dispatch(HttpServerRequest request) {
        if (request.version() == null) {
            refuse(request, 505);
        } else if (route.serves(request.path()) && (open || quarkusWouldRefuse(request))) {
            take(request);
        } else {
            VertxHttpRecorder.getRootHandler().handle(request);
        }
    }

    private void take(HttpServerRequest request) {
        unanswered.incrementAndGet();
        request.response().endHandler(answered);
        try {
            route.handle(request);
        } catch (RuntimeException e) {
            Log.error("A visit could not be answered", e);
            refuse(request, 500);
        }
    }

    private void offer(RoutingContext context) {
        if (route.serves(context.request().path())) {
            route.handle(context.request());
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

    private static void refuse(HttpServerRequest request, int status) {
        request.response()
                .setStatusCode(status)
                .end()
                .onComplete(sent -> request.connection().close());
    }
}

package dev.shortline.platform.outbound;

import dev.shortline.platform.Futures;
import dev.shortline.platform.Room;
import dev.shortline.platform.Unavailable;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpMethod;
import java.util.Map;
import java.util.function.Function;

/**
 * Makes guarded calls within its {@link Limits}. A call gives a {@link Reply} of any status, or fails with
 * {@link NoAnswer}, or with {@link Unavailable} when there is no room for it. URLs must be absolute and ASCII.
 */
public final class OutboundClient {
    private static final Map<String, String> PAGE_HEADERS = Map.of(
            "Accept", "text/html,application/xhtml+xml,*/*;q=0.8",
            "Accept-Encoding", "gzip, deflate",
            "Connection", "close");

    private final Vertx vertx;
    private final HttpClient http;
    private final Guard guard;
    private final Limits limits;
    private final Room places;

    OutboundClient(Vertx vertx, HttpClient http, Guard guard, Limits limits) {
        this.vertx = vertx;
        this.http = http;
        this.guard = guard;
        this.limits = limits;
        this.places = new Room(limits.calls(), limits.callsPerParty());
    }

    /** The call keeps its place until the reply has been used, so that the limits bound that work and memory too. */
    public <T> Uni<T> get(long party, String url, Function<Reply, Uni<T>> use) {
        return call(party, new Exchange.Request(HttpMethod.GET, url, PAGE_HEADERS, null), use);
    }

    public Uni<Reply> post(long party, String url, Map<String, String> headers, Buffer body) {
        return call(party, new Exchange.Request(HttpMethod.POST, url, headers, body), Uni.createFrom()::item);
    }

    private <T> Uni<T> call(long party, Exchange.Request request, Function<Reply, Uni<T>> use) {
        return Futures.uni(() -> {
            if (!places.take(party, 1)) {
                return Future.failedFuture(Unavailable.overloaded());
            }
            return new Exchange(vertx.getOrCreateContext(), http, guard, limits, request)
                    .run()
                    .compose(reply -> Futures.start(use.apply(reply)))
                    .andThen(done -> places.giveBack(party, 1));
        });
    }
}

package dev.shortline.platform.outbound;

import io.quarkus.runtime.Startup;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClientOptions;
import jakarta.inject.Singleton;

/** The one way in which the server contacts an address that a user gave. */
@Singleton
@Startup
public final class Outbound {
    private static final int HEADER_BYTES = 64 << 10;
    private static final int CONNECT_MILLIS = 4_000;

    /** Below the five seconds after which common servers close an idle connection. */
    private static final int KEEP_ALIVE_SECONDS = 4;

    private final Vertx vertx;
    private final Guard guard;
    private final HttpClientOptions options = new HttpClientOptions()
            .setForceSni(true)
            .setMaxHeaderSize(HEADER_BYTES)
            .setConnectTimeout(CONNECT_MILLIS)
            .setKeepAliveTimeout(KEEP_ALIVE_SECONDS);

    Outbound(Vertx vertx, OutboundSettings settings) {
        this.vertx = vertx;
        this.guard = new Guard(settings);
        settings.caFile().map(Trust::adding).ifPresent(options::setTrustOptions);
    }

    /** Each kind of call has a client of its own, so that one kind cannot crowd out another. */
    public OutboundClient open(Limits limits) {
        // A server can ask for a longer keep-alive, but not outlast the idle time-out.
        HttpClientOptions bounded = new HttpClientOptions(options)
                .setMaxPoolSize(limits.calls())
                .setIdleTimeout((int) limits.deadline().toSeconds() + KEEP_ALIVE_SECONDS);
        return new OutboundClient(vertx, vertx.createHttpClient(bounded), guard, limits);
    }
}

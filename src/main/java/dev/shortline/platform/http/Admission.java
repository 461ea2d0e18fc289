package dev.shortline.platform.http;

import dev.shortline.platform.Places;
import dev.shortline.platform.Unavailable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;

/**
 * Bounds the API requests in progress on this replica, so that management cannot starve redirects. One party gets at
 * most half of the places, so that its slow requests cannot shut out everybody else.
 */
@Singleton
public final class Admission {
    private static final int BYTES_PER_PLACE = 64 << 10;

    /** Anything larger is streamed, or has been refused already. */
    private static final long LARGEST_BUFFERED_BODY = 20 << 20;

    @ConfigMapping(prefix = "shortline")
    public interface Settings {
        @WithDefault("1024")
        int apiConcurrency();
    }

    private final Places places;
    private final Counter shed;

    Admission(Settings settings, MeterRegistry metrics) {
        if (settings.apiConcurrency() < 2) {
            throw new IllegalArgumentException("SHORTLINE_API_CONCURRENCY must be at least 2");
        }
        this.places = new Places(settings.apiConcurrency(), settings.apiConcurrency() / 2);
        this.shed = metrics.counter("shortline.api.shed");
        Gauge.builder("shortline.api.active", places::taken).register(metrics);
    }

    /** Gives the request room until its response ends or its client leaves, or throws {@link Unavailable}. */
    public void admit(RoutingContext request, long party) {
        int size = size(request);
        // The end of a request whose client has left already would never be reported.
        if (request.response().closed() || !places.take(party, size)) {
            shed.increment();
            throw Unavailable.overloaded();
        }
        request.addEndHandler(ended -> places.giveBack(party, size));
    }

    /** A large body takes several places, for the memory that it needs. */
    private static int size(RoutingContext request) {
        String length = request.request().getHeader(HttpHeaders.CONTENT_LENGTH);
        long bytes = length == null ? 0 : Long.parseLong(length);
        return 1 + (bytes > LARGEST_BUFFERED_BODY ? 0 : (int) (bytes / BYTES_PER_PLACE));
    }
}

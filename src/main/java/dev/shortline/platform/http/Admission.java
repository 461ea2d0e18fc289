package dev.shortline.platform.http;

import dev.shortline.platform.Room;
import dev.shortline.platform.Unavailable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;

/**
 * Bounds the API requests in progress on this replica, so that management cannot starve redirects, and the memory that
 * their large bodies take.
 */
@Singleton
public final class Admission {
    /** On its way to an answer, a body is in memory about five times over. */
    private static final int HEAP_PER_BODY_BYTE = 10;

    @ConfigMapping(prefix = "shortline")
    public interface Settings {
        @WithDefault("1024")
        int apiConcurrency();
    }

    private final Room places;
    private final Room bodyBytes = halfForEach(Runtime.getRuntime().maxMemory() / HEAP_PER_BODY_BYTE);
    private final Counter shed;

    Admission(Settings settings, MeterRegistry metrics) {
        if (settings.apiConcurrency() < 2) {
            throw new ConfigurationException("SHORTLINE_API_CONCURRENCY must be at least 2");
        }
        this.places = halfForEach(settings.apiConcurrency());
        this.shed = metrics.counter("shortline.api.shed");
        Gauge.builder("shortline.api.active", places::taken).register(metrics);
    }

    /** Gives the request room for its lifetime, or throws {@link Unavailable}. */
    public void admit(Lifetime lifetime, long party) {
        if (lifetime.http().response().closed() || !places.take(party, 1)) {
            throw refusal();
        }
        lifetime.atEnd(() -> places.giveBack(party, 1));
        long bytes = Bodies.bytesInMemory(lifetime.http());
        if (bytes > Bodies.SMALL) {
            admitBody(lifetime, party, bytes);
        }
    }

    /** A body of unknown length gives back what it did not need as soon as it has arrived. */
    private void admitBody(Lifetime lifetime, long party, long bytes) {
        if (!bodyBytes.take(party, bytes)) {
            throw refusal();
        }
        var body = new Body(party, bytes);
        lifetime.atEnd(() -> body.shrinkTo(0));
        HttpServerRequest request = lifetime.http().request();
        if (!request.headers().contains(HttpHeaders.CONTENT_LENGTH) && !request.isEnded()) {
            request.end().onSuccess(arrived -> body.shrinkTo(request.bytesRead()));
        }
    }

    private Unavailable refusal() {
        shed.increment();
        return Unavailable.overloaded();
    }

    private static Room halfForEach(long whole) {
        return new Room(whole, whole / 2);
    }

    /** The bytes that one request's body still holds. */
    private final class Body {
        private final long party;
        private long bytes;

        Body(long party, long bytes) {
            this.party = party;
            this.bytes = bytes;
        }

        synchronized void shrinkTo(long needed) {
            long spare = Math.max(0, bytes - needed);
            bytes -= spare;
            bodyBytes.giveBack(party, spare);
        }
    }
}

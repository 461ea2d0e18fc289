package dev.shortline.account;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.redis.RateLimiter;
import dev.shortline.platform.redis.RateLimiter.Usage;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerResponse;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;

/** The limit on API requests, and the {@code RateLimit} headers that tell a client how much of it is left. */
@ApplicationScoped
class RequestLimit {
    private final RateLimiter limiter;
    private final int requests;
    private final Duration window;
    private final String policy;

    @Inject
    RequestLimit(RateLimiter limiter, AccountSettings settings) {
        this(limiter, settings.rateLimit(), Duration.ofSeconds(1));
    }

    RequestLimit(RateLimiter limiter, int requests, Duration window) {
        if (requests < 0) {
            throw new ConfigurationException("SHORTLINE_RATE_LIMIT must be 0, for no limit, or more");
        }
        this.limiter = limiter;
        this.requests = requests;
        this.window = window;
        this.policy = "\"api\";q=" + requests + ";w=" + window.toSeconds();
    }

    Uni<Void> count(String party, HttpServerResponse response) {
        return requests == 0
                ? Uni.createFrom().voidItem()
                : limiter.add(party, 1, window)
                        .invoke(usage -> judge(usage, response))
                        .replaceWithVoid();
    }

    private void judge(Usage usage, HttpServerResponse response) {
        long left = Math.max(0, requests - usage.count());
        long seconds = usage.resetsIn().plusMillis(999).toSeconds();
        response.putHeader("RateLimit-Policy", policy).putHeader("RateLimit", "\"api\";r=" + left + ";t=" + seconds);
        if (usage.count() > requests) {
            throw Problem.tooManyRequests("The limit is " + requests + " requests a second.", usage.resetsIn());
        }
    }
}

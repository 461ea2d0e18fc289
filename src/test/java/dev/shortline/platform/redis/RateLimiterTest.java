package dev.shortline.platform.redis;

import static dev.shortline.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.platform.redis.RateLimiter.Usage;
import dev.shortline.testing.Api;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.quarkus.test.junit.QuarkusTest;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RateLimiterTest {
    private final String name = Api.freshName();

    @Inject
    Vertx vertx;

    @Inject
    RedisCalls redis;

    @Test
    void furtherEventsDoNotProlongAWindow() {
        RateLimiter replica = newReplica();
        AtomicLong events = new AtomicLong();

        await().pollInterval(Duration.ofMillis(20))
                .until(() -> add(replica, 1, Duration.ofMillis(300)).count() < events.incrementAndGet());
    }

    @Test
    void aWindowEndsAsAnnouncedOnAReplicaThatJoinedItLate() {
        Duration window = Duration.ofSeconds(1);
        RateLimiter late = newReplica();
        add(newReplica(), 1, window);
        pause(window.dividedBy(2));

        pause(add(late, 5, window).resetsIn().plusMillis(10));

        assertThat(add(late, 0, window).count()).isZero();
    }

    @Test
    void aCountOutlastsItsLossInRedis() {
        Duration window = Duration.ofHours(1);
        RateLimiter replica = newReplica();
        add(replica, 5, window);

        Request forget = Request.cmd(Command.DEL, redis.key("rate:" + name));
        assertThat(redis.send(forget).await().indefinitely().toInteger()).isOne();

        assertThat(add(replica, 1, window).count()).isEqualTo(6);
        assertThat(add(replica, 1, window).count()).isEqualTo(7);
    }

    private RateLimiter newReplica() {
        return new RateLimiter(vertx, redis, new SimpleMeterRegistry());
    }

    private Usage add(RateLimiter replica, int amount, Duration window) {
        return replica.add(name, amount, window).await().indefinitely();
    }
}

package dev.shortline.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.buffer.Buffer;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeliveryRulesTest {
    private static final Instant NOW = Instant.parse("2026-06-10T12:00:00Z");
    private static final List<Duration> SCHEDULE = List.of(Duration.ofSeconds(10), Duration.ofSeconds(100));

    @Test
    void theSignatureIsThatOfTheStandardWebhooksTestVector() {
        byte[] key = Base64.getDecoder().decode("MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw");

        assertThat(Signer.signature(
                        key, "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, Buffer.buffer("{\"test\": 2432232314}")))
                .isEqualTo("v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }

    @Test
    void retriesFollowTheScheduleOrTheReceiversWishAndThenEnd() {
        assertThat(attempt(500, 0, 0).pause(SCHEDULE).orElseThrow().toSeconds()).isBetween(10L, 11L);
        assertThat(attempt(302, 1, 0).pause(SCHEDULE).orElseThrow().toSeconds()).isBetween(100L, 110L);
        assertThat(attempt(429, 0, 60).pause(SCHEDULE).orElseThrow().toSeconds())
                .isBetween(60L, 66L);
        assertThat(attempt(500, 2, 0).pause(SCHEDULE)).isEmpty();
        assertThat(attempt(204, 0, 0).pause(SCHEDULE)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "120, 120",
        "'Wed, 10 Jun 2026 12:00:30 GMT', 30",
        "'Wed, 10 Jun 2020 12:00:30 GMT', 0",
        "999999999999999999, 3600",
        "soon, 0",
        ", 0"
    })
    void retryAfterIsReadWithinBounds(String header, long seconds) {
        assertThat(Attempt.retryAfter(header, NOW)).hasSeconds(seconds);
    }

    @ParameterizedTest
    @CsvSource({", 0, 0, 1", "503, 3, 0, 8", ", 500, 0, 256", "429, 0, 60, 60", "500, 3, 0, 0", "200, 3, 60, 0"})
    void onlyAReceiverThatIsDownIsLeftAlone(Integer status, int downWaves, long retryAfter, long seconds) {
        Webhook webhook = new Webhook(1, 1, null, 1, null, NOW, downWaves, null, null);

        assertThat(new Wave(webhook, List.of(attempt(status, 0, retryAfter)), NOW, SCHEDULE).pausedUntil())
                .isEqualTo(NOW.plusSeconds(seconds));
    }

    private static Attempt attempt(Integer status, int before, long retryAfter) {
        return new Attempt(new Message(1, Buffer.buffer(), before), NOW, status, null, Duration.ofSeconds(retryAfter));
    }
}

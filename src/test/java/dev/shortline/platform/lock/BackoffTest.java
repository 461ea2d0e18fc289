package dev.shortline.platform.lock;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BackoffTest {
    @Test
    void exponentialPausesDoubleUpToTheLongestAndStayThere() {
        Backoff backoff = Backoff.exponential(ofMillis(2), ofMillis(20));
        assertThat(IntStream.of(0, 1, 2, 3, 4, 64, 1_000).mapToLong(backoff::pauseMillis))
                .containsExactly(2L, 4L, 8L, 16L, 20L, 20L, 20L);
    }

    @Test
    void fixedPausesStayTheSame() {
        assertThat(IntStream.range(0, 100).mapToLong(Backoff.fixed(ofMillis(7))::pauseMillis))
                .containsOnly(7L);
    }
}

package dev.shortline.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetentionTest {
    @ParameterizedTest
    @CsvSource({
        "0, 1970-01-01T00:00:00Z",
        "1, 2026-02-01T00:00:00Z",
        "12, 2025-03-01T00:00:00Z",
        "9999, 1970-01-01T00:00:00Z"
    })
    void wholeMonthsAreKeptBesideTheCurrentOne(int months, Instant oldest) {
        Clock clock = Clock.fixed(Instant.parse("2026-03-31T23:59:59Z"), ZoneOffset.UTC);

        assertThat(new Retention(clock, new Settings(Duration.ZERO, 1, months)).oldestKept())
                .isEqualTo(oldest.toEpochMilli());
    }
}

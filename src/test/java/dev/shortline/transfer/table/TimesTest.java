package dev.shortline.transfer.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortline.platform.http.Problem;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    private final Times times = new Times(ZoneOffset.UTC, null);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-03-04T10:15:30Z                                       | 2024-03-04T10:15:30Z
            2024-03-04T10:15:30.123456+02:00                           | 2024-03-04T08:15:30.123Z
            2024-03-04T10:15:30+0000                                   | 2024-03-04T10:15:30Z
            2024-03-04 10:15:30 +0000 UTC                              | 2024-03-04T10:15:30Z
            2024-03-04 10:15:30-05                                     | 2024-03-04T15:15:30Z
            2024/3/4 9:05                                              | 2024-03-04T09:05:00Z
            2024年3月4日                                               | 2024-03-04T00:00:00Z
            20240304                                                   | 2024-03-04T00:00:00Z
            04.03.2024 10:15                                           | 2024-03-04T10:15:00Z
            4-Mar-24                                                   | 2024-03-04T00:00:00Z
            March 4th, 2024 at 12:05 AM                                | 2024-03-04T00:05:00Z
            Mar 4, 2024, 1:05 PM                                       | 2024-03-04T13:05:00Z
            Mon, 04 Mar 2024 10:15:30 GMT                              | 2024-03-04T10:15:30Z
            Mon Mar 04 2024 10:15:30 GMT+0100 (Central European Time)  | 2024-03-04T09:15:30Z
            03/03/2024                                                 | 2024-03-03T00:00:00Z
            45355.5                                                    | 2024-03-04T12:00:00Z
            1709547330                                                 | 2024-03-04T10:15:30Z
            1709547330123                                              | 2024-03-04T10:15:30.123Z
            """)
    void readsWhatCanMeanOnlyOneTime(String cell, Instant time) {
        assertThat(read(times, cell)).isEqualTo(time);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"2024-02-30", "yesterday", "10:15", "2024", "2024-03-04 10:15 EST", "4 Foo 2024", "0001-01-01"})
    void refusesWhatIsNoTime(String cell) {
        assertThatThrownBy(() -> read(times, cell)).hasMessageContaining("is not a date");
    }

    @Test
    void neverGuessesBetweenDayAndMonth() {
        times.observe("03/04/2024");
        assertThatThrownBy(() -> read(times, "03/04/2024")).hasMessageContaining("dateOrder=dmy");

        times.observe("25/04/2024");
        assertThat(read(times, "03/04/2024")).isEqualTo("2024-04-03T00:00:00Z");
        assertThatThrownBy(() -> read(times, "24/04/03")).hasMessageContaining("dateOrder");

        times.observe("04/25/2024");
        assertThatThrownBy(() -> read(times, "03/04/2024")).hasMessageContaining("dateOrder");
    }

    @Test
    void takesTheStatedOrderAndZone() {
        Times newYork = new Times(ZoneId.of("America/New_York"), Times.Order.MDY);

        assertThat(read(newYork, "3/4/24 10:00")).isEqualTo("2024-03-04T15:00:00Z");
        assertThat(read(newYork, "2024-03-04T10:00:00Z")).isEqualTo("2024-03-04T10:00:00Z");
    }

    private static Instant read(Times times, String cell) {
        return times.read(cell, Grid.USUAL_DAY_ZERO, Problem::malformed);
    }
}

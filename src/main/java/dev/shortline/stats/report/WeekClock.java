package dev.shortline.stats.report;

import dev.shortline.stats.table.Quarter;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;

/** Clicks by hour of the day and by weekday. */
final class WeekClock {
    private final ZoneId zone;
    private final long[] hours = new long[24];
    private final long[] weekdays = new long[7];
    private int quarter = -1;
    private LocalDateTime local = LocalDateTime.MIN;

    WeekClock(ZoneId zone) {
        this.zone = zone;
    }

    void add(long time, long clicks) {
        if (Quarter.of(time) != quarter) {
            quarter = Quarter.of(time);
            local = LocalDateTime.ofInstant(Instant.ofEpochMilli(time), zone);
        }
        hours[local.getHour()] += clicks;
        weekdays[local.getDayOfWeek().getValue() - 1] += clicks;
    }

    List<Long> hours() {
        return Arrays.stream(hours).boxed().toList();
    }

    List<Long> weekdays() {
        return Arrays.stream(weekdays).boxed().toList();
    }
}

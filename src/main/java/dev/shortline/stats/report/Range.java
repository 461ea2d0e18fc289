package dev.shortline.stats.report;

import dev.shortline.platform.http.Problem;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/** From one time up to, and without, another, both in the zone that was asked for. */
record Range(ZonedDateTime from, ZonedDateTime to) {
    static final int MOST_POINTS = 10_000;

    /** The range of the same length that ends where this one starts: as many days, if this is made of whole ones. */
    Range previous() {
        if (isMidnight(from) && isMidnight(to)) {
            LocalDate first = from.toLocalDate();
            long days = ChronoUnit.DAYS.between(first, to.toLocalDate());
            return new Range(first.minusDays(days).atStartOfDay(from.getZone()), from);
        }
        return new Range(from.minus(Duration.between(from, to)), from);
    }

    /** The first and the last are cut to this range. */
    List<Range> buckets(Interval interval) {
        List<Range> buckets = new ArrayList<>();
        for (ZonedDateTime start = from; start.isBefore(to); ) {
            if (buckets.size() == MOST_POINTS) {
                throw Problem.invalid(
                        "interval",
                        "The series would have more than 10,000 points. Choose a longer interval or a shorter range.");
            }
            ZonedDateTime end = interval.end(start);
            buckets.add(new Range(start, end.isBefore(to) ? end : to));
            start = end;
        }
        return buckets;
    }

    long fromMillis() {
        return from.toInstant().toEpochMilli();
    }

    long toMillis() {
        return to.toInstant().toEpochMilli();
    }

    private static boolean isMidnight(ZonedDateTime time) {
        return time.isEqual(Interval.DAY.start(time));
    }
}

package dev.shortline.stats.report;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.time.zone.ZoneOffsetTransition;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The length of a series' buckets, on the wall clock of a time zone. Weeks start on Monday. */
enum Interval {
    HOUR,
    DAY,
    WEEK,
    MONTH;

    String parameter() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Where the bucket of this time starts. */
    ZonedDateTime start(ZonedDateTime time) {
        if (this != HOUR) {
            return firstDay(time.toLocalDate()).atStartOfDay(time.getZone());
        }
        ZonedDateTime onTheHour = onTheHour(time);
        ZoneOffsetTransition change = nextChange(onTheHour);
        return change == null || change.getInstant().isAfter(time.toInstant())
                ? onTheHour
                : change.getInstant().atZone(time.getZone());
    }

    /** Where the bucket of this time ends. */
    ZonedDateTime end(ZonedDateTime time) {
        LocalDate first = firstDay(time.toLocalDate());
        return switch (this) {
            case HOUR -> endOfHour(time);
            case DAY -> first.plusDays(1).atStartOfDay(time.getZone());
            case WEEK -> first.plusWeeks(1).atStartOfDay(time.getZone());
            case MONTH -> first.plusMonths(1).atStartOfDay(time.getZone());
        };
    }

    private LocalDate firstDay(LocalDate day) {
        return switch (this) {
            case HOUR, DAY -> day;
            case WEEK -> day.with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY));
            case MONTH -> day.withDayOfMonth(1);
        };
    }

    /** An hour also ends where the clocks change, which in a few zones is not on the hour. */
    private static ZonedDateTime endOfHour(ZonedDateTime time) {
        ZonedDateTime next = onTheHour(time).plusHours(1);
        ZoneOffsetTransition change = nextChange(time);
        return change == null || change.getInstant().isAfter(next.toInstant())
                ? next
                : change.getInstant().atZone(time.getZone());
    }

    private static ZonedDateTime onTheHour(ZonedDateTime time) {
        return time.toOffsetDateTime().truncatedTo(ChronoUnit.HOURS).atZoneSameInstant(time.getZone());
    }

    private static @Nullable ZoneOffsetTransition nextChange(ZonedDateTime time) {
        return time.getZone().getRules().nextTransition(time.toInstant());
    }
}

package dev.shortline.stats.report;

import dev.shortline.platform.http.Problem;
import dev.shortline.stats.table.Dimension;
import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.Scope;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A checked {@link Selection} of one link's or group's clicks: the one question behind reports, the log and exports. */
record ClickQuery(Scope scope, Range range, Map<Dimension, String> filters) {
    private static final int DEFAULT_DAYS = 30;

    ClickQuery {
        if (!range.from().isBefore(range.to())) {
            throw Problem.invalid("from", "The range is reversed or empty: `from` must come before `to`.");
        }
        filters.forEach(ClickQuery::requireChoice);
    }

    /** Without a range: the last 30 days, today included. */
    static ClickQuery recent(Scope scope, Selection selection, ZoneId accountZone, Instant now) {
        ZoneId zone = zone(selection.tz(), accountZone);
        ZonedDateTime to = time("to", selection.to(), Interval.DAY.end(now.atZone(zone)));
        return new ClickQuery(
                scope, new Range(time("from", selection.from(), to.minusDays(DEFAULT_DAYS)), to), selection.filters());
    }

    /** Without a range: all time. */
    static ClickQuery ever(Scope scope, Selection selection, ZoneId accountZone) {
        ZoneId zone = zone(selection.tz(), accountZone);
        ZonedDateTime from = time("from", selection.from(), Instant.EPOCH.atZone(zone));
        ZonedDateTime to = time(
                "to", selection.to(), Instant.ofEpochMilli(Quarter.END_OF_TIME).atZone(zone));
        return new ClickQuery(scope, new Range(from, to), selection.filters());
    }

    /** With the link as its scope rather than as a filter. */
    ClickQuery ofLink(long linkId) {
        Map<Dimension, String> others = new EnumMap<>(filters);
        others.remove(Dimension.LINK);
        return new ClickQuery(Scope.link(linkId), range, others);
    }

    ZoneId zone() {
        return range.from().getZone();
    }

    /** Counts are by quarter-hour, which fits every zone in use, but not every offset that can be written. */
    private static ZoneId zone(@Nullable String name, ZoneId accountZone) {
        try {
            ZoneId zone = name == null || name.isEmpty() ? accountZone : ZoneId.of(withPlus(name));
            if (zone.getRules().isFixedOffset()
                    && zone.getRules().getOffset(Instant.EPOCH).getTotalSeconds() * 1_000L % Quarter.MILLIS != 0) {
                throw Problem.invalid("tz", "An offset must be a whole number of quarter-hours.");
            }
            return zone;
        } catch (DateTimeException unknown) {
            throw Problem.invalid("tz", "This is an unknown time zone. Use an IANA name, such as Europe/Berlin.");
        }
    }

    private static ZonedDateTime time(String field, @Nullable String text, ZonedDateTime fallback) {
        if (text == null || text.isEmpty()) {
            return fallback;
        }
        try {
            if (text.matches("\\d{4}-\\d\\d-\\d\\d")) {
                return LocalDate.parse(text)
                        .plusDays(field.equals("to") ? 1 : 0)
                        .atStartOfDay(fallback.getZone());
            }
            if (text.matches("\\d{4}-.*")) {
                return OffsetDateTime.parse(withPlus(text))
                        .truncatedTo(ChronoUnit.MILLIS)
                        .atZoneSameInstant(fallback.getZone());
            }
            throw notATime(field);
        } catch (DateTimeException unreadable) {
            throw notATime(field);
        }
    }

    private static Problem notATime(String field) {
        return Problem.invalid(
                field, "This must be a date, such as 2026-06-10, or an instant, such as 2026-06-10T15:00:00Z.");
    }

    /** An offset's plus sign that was typed into an address unescaped arrives as a space. */
    private static String withPlus(String text) {
        return text.replace(' ', '+');
    }

    private static void requireChoice(Dimension dimension, String value) {
        List<String> choices = dimension.choices();
        if (!choices.isEmpty() && !choices.contains(value)) {
            throw Problem.invalid(dimension.parameter(), "This must be " + String.join(" or ", choices) + ".");
        }
    }
}

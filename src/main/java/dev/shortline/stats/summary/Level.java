package dev.shortline.stats.summary;

import dev.shortline.stats.table.Slice;
import java.util.List;

/**
 * The lengths of span that have stored summaries, shortest first. Short spans let a day of any time zone be put
 * together; long ones keep a year to a few dozen pieces. A span with few clicks has none: they are as quickly folded.
 */
enum Level {
    QUARTER(1, SummaryBuilder.FEWEST_ROWS),
    THREE_HOURS(12, SummaryBuilder.FEWEST_ROWS),
    DAY(96, 2_048),
    EIGHT_DAYS(8 * 96, 2_048),
    SIXTY_FOUR_DAYS(64 * 96, 2_048);

    static final List<Level> LONGEST_FIRST = List.of(SIXTY_FOUR_DAYS, EIGHT_DAYS, DAY, THREE_HOURS, QUARTER);

    /** Breakdowns take the most room, and a report needs short spans' only at its two ends. */
    private static final int FEWEST_FOR_BREAKDOWNS = 4_096;

    final int quarters;
    private final int fewestRows;

    Level(int quarters, int fewestRows) {
        this.quarters = quarters;
        this.fewestRows = fewestRows;
    }

    /** The spans of this length that the slice touches and that deserve a summary in this detail. */
    List<Slice> busySpans(Slice slice, Detail detail) {
        return slice.spans(quarters).stream()
                .filter(span -> span.rows() >= (detail == Detail.BREAKDOWNS ? FEWEST_FOR_BREAKDOWNS : fewestRows))
                .toList();
    }

    static Detail detailFor(Slice span) {
        return span.rows() >= FEWEST_FOR_BREAKDOWNS ? Detail.BREAKDOWNS : Detail.AUDIENCE;
    }
}

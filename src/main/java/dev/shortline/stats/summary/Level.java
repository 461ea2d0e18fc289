package dev.shortline.stats.summary;

import dev.shortline.stats.table.Slice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lengths of span that have stored summaries, shortest first. Short spans let a day of any time zone be put
 * together; long ones keep a year to a few dozen pieces. A span with few clicks has none: they are as quickly folded.
 * Nor has one whose clicks nearly all lie in one shorter span, as after a burst: it would be a copy.
 */
enum Level {
    QUARTER(1, null, SummaryBuilder.FEWEST_ROWS),
    THREE_HOURS(12, QUARTER, SummaryBuilder.FEWEST_ROWS),
    DAY(96, THREE_HOURS, 2_048),
    EIGHT_DAYS(8 * 96, DAY, 2_048),
    SIXTY_FOUR_DAYS(64 * 96, EIGHT_DAYS, 2_048);

    static final List<Level> LONGEST_FIRST = List.of(SIXTY_FOUR_DAYS, EIGHT_DAYS, DAY, THREE_HOURS, QUARTER);

    /** Breakdowns take the most room, and a report needs short spans' only at its two ends. */
    private static final int FEWEST_FOR_BREAKDOWNS = 4_096;

    final int quarters;
    final @Nullable Level shorter;
    private final int fewestRows;

    Level(int quarters, @Nullable Level shorter, int fewestRows) {
        this.quarters = quarters;
        this.shorter = shorter;
        this.fewestRows = fewestRows;
    }

    /** The spans of this length that the slice touches and that deserve a summary in this detail. */
    List<Slice> busySpans(Slice slice, Detail detail) {
        return slice.spans(quarters).stream()
                .filter(span -> span.rows() >= (detail == Detail.BREAKDOWNS ? FEWEST_FOR_BREAKDOWNS : fewestRows))
                .filter(this::isSpread)
                .toList();
    }

    private boolean isSpread(Slice span) {
        return shorter == null || span.rows() - span.rowsOfBusiest(shorter.quarters) >= SummaryBuilder.FEWEST_ROWS;
    }

    static Detail detailFor(Slice span) {
        return span.rows() >= FEWEST_FOR_BREAKDOWNS ? Detail.BREAKDOWNS : Detail.AUDIENCE;
    }
}

package dev.shortline.stats;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.YearMonth;
import java.time.ZoneOffset;

/** From when on clicks are kept. Nothing older is stored or read, whether or not it has been deleted yet. */
@Singleton
public final class Retention {
    private final Clock clock;
    private final int months;

    Retention(Clock clock, StatsSettings settings) {
        this.clock = clock;
        this.months = settings.clickRetentionMonths();
    }

    public long oldestKept() {
        return months <= 0 ? 0 : Math.max(0, start(YearMonth.now(clock).minusMonths(months)));
    }

    public static long start(YearMonth month) {
        return month.atDay(1).atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
    }
}

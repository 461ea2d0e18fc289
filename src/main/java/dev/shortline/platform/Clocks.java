package dev.shortline.platform;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneOffset;

final class Clocks {
    private Clocks() {}

    /** Whole milliseconds, as MySQL stores them, so that a time reads back as it was answered. */
    @Produces
    @Singleton
    static Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }
}

package dev.shortline.stats;

import java.time.Duration;

/** Settings other than the running application's. */
public record Settings(Duration reportDeadline, int reportConnections, int clickRetentionMonths)
        implements StatsSettings {}

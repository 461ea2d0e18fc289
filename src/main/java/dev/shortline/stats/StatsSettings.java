package dev.shortline.stats;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

@ConfigMapping(prefix = "shortline")
public interface StatsSettings {
    /** How long a report or a page of the click log may take. */
    @WithDefault("15s")
    Duration reportDeadline();

    /** How many reports a replica works on at once. */
    @WithDefault("4")
    int reportConnections();

    /** How many whole months of clicks are kept beside the current one. 0 keeps all. */
    @WithDefault("0")
    int clickRetentionMonths();
}

package dev.shortline.webhook;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;

@ConfigMapping(prefix = "shortline.webhook")
interface WebhookSettings {
    /** How many an account may have. */
    @WithDefault("20")
    int limit();

    /** The payloads that may wait for one webhook. */
    @WithDefault("128M")
    MemorySize backlog();

    /** The pauses between the attempts at one delivery. */
    @WithDefault("5s,1m,5m,30m,2h,5h,10h,14h,20h,24h")
    List<Duration> retries();

    /** How long the log keeps a finished delivery. */
    @WithDefault("14d")
    Duration retention();
}

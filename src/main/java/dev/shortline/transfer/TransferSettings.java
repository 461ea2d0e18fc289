package dev.shortline.transfer;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

@ConfigMapping(prefix = "shortline")
interface TransferSettings {
    @WithDefault("2G")
    MemorySize importMaxSize();

    @WithDefault("10000000")
    long importMaxRows();

    /** What all imports together may keep in the temporary directory. */
    @WithDefault("9G")
    MemorySize importSpace();

    /** How often a long import sends a space, so that nothing on the way takes its connection for idle. */
    @WithDefault("20s")
    Duration importHeartbeat();

    /** How many imports a replica runs at once, and how many exports. */
    @WithDefault("4")
    int transferConcurrency();
}

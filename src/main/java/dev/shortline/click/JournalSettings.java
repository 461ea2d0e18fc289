package dev.shortline.click;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;

@ConfigMapping(prefix = "shortline")
interface JournalSettings {
    @WithDefault("journal")
    Path journalDirectory();

    /** The most disk space that clicks may take while they wait for Kafka. */
    @WithDefault("1G")
    MemorySize journalSize();
}

package dev.shortline.click;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** These apply when the topic is created. A topic that exists is left as it is. */
@ConfigMapping(prefix = "shortline")
interface TopicSettings {
    /** The most consumers that can work at once, over all replicas. */
    @WithDefault("8")
    int kafkaPartitions();

    /** The longest outage of MySQL or of the consumers that loses no click. */
    @WithDefault("7d")
    Duration kafkaRetention();
}

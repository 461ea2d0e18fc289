package dev.shortline.platform;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.net.URI;
import java.util.Optional;

/** The settings that all replicas of one installation share. */
@ConfigMapping(prefix = "shortline")
public interface Deployment {
    /** Names the Kafka topic, the consumer group and the Redis prefix. */
    @WithName("deployment")
    @WithDefault("shortline")
    String name();

    /** Where visitors reach the default domain. */
    URI baseUrl();

    /** Every signing and hashing key derives from this. It is optional only so that {@link Secrets} words the refusal. */
    Optional<String> secret();
}

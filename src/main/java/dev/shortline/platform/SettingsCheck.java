package dev.shortline.platform;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import java.net.URI;

/** Stops start-up, before anything is served, when a shared setting is unusable. */
final class SettingsCheck {
    private SettingsCheck() {}

    static void check(@Observes @Priority(0) StartupEvent event, Deployment deployment) {
        require(
                deployment.name().matches("[A-Za-z0-9_-]{1,64}"),
                "SHORTLINE_DEPLOYMENT must be up to 64 letters, digits, - and _");
        require(
                isOrigin(deployment.baseUrl()),
                "SHORTLINE_BASE_URL must look like https://s.example.com, with no path");
    }

    private static boolean isOrigin(URI url) {
        return url.getHost() != null && url.toString().matches("https?://[^/?#@]+/?");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ConfigurationException(otherwise);
        }
    }
}

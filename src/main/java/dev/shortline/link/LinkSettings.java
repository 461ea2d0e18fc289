package dev.shortline.link;

import io.smallrye.config.ConfigMapping;
import java.util.List;
import java.util.Optional;

@ConfigMapping(prefix = "shortline")
interface LinkSettings {
    /** Destination schemes besides http, https, mailto, tel and sms. */
    Optional<List<String>> extraSchemes();

    /** When set, destinations must be on these hosts or their subdomains. */
    Optional<List<String>> allowedHosts();

    /** Destinations may not be on these hosts or their subdomains. */
    Optional<List<String>> deniedHosts();
}

package dev.shortline.platform.outbound;

import io.smallrye.config.ConfigMapping;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

@ConfigMapping(prefix = "shortline.outbound")
interface OutboundSettings {
    /** Networks that may be reached although they are private or special. */
    Optional<List<String>> networks();

    /** When set, no other host is contacted, or even looked up. */
    Optional<List<String>> hosts();

    /** A PEM file of certificate authorities to trust besides the platform's. */
    Optional<Path> caFile();
}

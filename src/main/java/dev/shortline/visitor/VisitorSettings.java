package dev.shortline.visitor;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

@ConfigMapping(prefix = "shortline")
interface VisitorSettings {
    /** The peers whose {@code X-Forwarded-For} is believed, as addresses or CIDR ranges. */
    Optional<List<String>> trustedProxies();

    /** MaxMind DB files of places and networks. The first that knows a field of an address gives it. */
    Optional<List<Path>> geoipDatabase();

    @WithDefault("true")
    boolean visitorCookie();

    /** Stores whole addresses instead of their /24 or /48. */
    @WithDefault("false")
    boolean fullAddresses();
}

package dev.shortline.redirect;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;

@ConfigMapping(prefix = "shortline")
interface RedirectSettings {
    /** Where the bare default domain leads, in place of the console. */
    Optional<String> rootUrl();

    /** Where unknown codes on the default domain lead, in place of the 404 page. */
    Optional<String> notFoundUrl();
}

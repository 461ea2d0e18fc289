package dev.shortline.preview;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

@ConfigMapping(prefix = "shortline.check")
interface CheckSettings {
    /** Between two checks of a monitored link. With 0, this replica checks nothing. */
    @WithDefault("6h")
    Duration interval();

    /** Between two checks of a link that has failed, but is not yet called broken. */
    @WithDefault("15m")
    Duration retry();

    /** Between two requests to one host. */
    @WithDefault("1s")
    Duration pause();
}

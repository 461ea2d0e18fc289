package dev.shortline.group;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

@ConfigMapping(prefix = "shortline")
interface GroupSettings {
    /** How many groups an account may own, its default group included. */
    @WithDefault("1000")
    int groupLimit();

    /** How many groups may be shared with one account. A quarter of them may be one owner's. */
    @WithDefault("1000")
    int shareLimit();
}

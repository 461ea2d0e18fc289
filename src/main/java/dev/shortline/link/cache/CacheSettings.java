package dev.shortline.link.cache;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

@ConfigMapping(prefix = "shortline")
interface CacheSettings {
    /** How many codes the Bloom filter is sized for. More still work, but more unknown codes then reach MySQL. */
    @WithDefault("10000000")
    long expectedLinks();
}

package dev.shortline.ingest;

import io.smallrye.config.ConfigMapping;

@ConfigMapping(prefix = "shortline")
interface IngestSettings {
    /** How many consumers this replica runs. With none, it only redirects and serves the API. */
    int consumers();
}

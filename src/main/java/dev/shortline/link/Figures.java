package dev.shortline.link;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** A link's headline numbers: since it was made, and since midnight in the caller's time zone. */
public record Figures(Counts total, Counts today) {
    public static final Figures NONE = new Figures(Counts.NONE, Counts.NONE);

    @Schema(name = "Counts", description = "Clicks by people, and how many distinct visitors and addresses made them.")
    public record Counts(long clicks, long visitors, long ips) {
        public static final Counts NONE = new Counts(0, 0, 0);
    }
}

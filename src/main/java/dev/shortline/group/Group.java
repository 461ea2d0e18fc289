package dev.shortline.group;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** A group as one of its members sees it. */
record Group(
        String id,
        String name,
        @Schema(description = "The owner's username") String owner,
        Role role,

        @Schema(description = "Whether this is your default group")
        boolean isDefault,

        @Schema(description = "Links outside the bin") long links,

        @Schema(description = "Clicks by people, of all time")
        long clicks,

        Instant createdAt) {}

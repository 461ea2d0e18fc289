package dev.shortline.link;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "What the last check of a monitored link's destination found.")
public record Health(
        boolean broken,
        Instant checkedAt,

        @Schema(description = "The HTTP status, if there was an answer") @Nullable
        Integer status,

        @Schema(description = "What went wrong, if anything did") @Nullable
        String detail) {}

package dev.shortline.account;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

record Account(
        String id,
        String username,
        @Nullable String displayName,

        @Schema(description = "An IANA zone, which decides what `today` is", examples = "Europe/Berlin")
        String timeZone,

        boolean admin,
        boolean enabled,

        @Schema(description = "Where links go unless another group is named")
        String defaultGroupId,

        Instant createdAt) {}

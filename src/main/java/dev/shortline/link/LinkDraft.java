package dev.shortline.link;

import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The writable fields of a link as a user gave them, before any check. */
@Schema(description = "The writable fields of a link. Only `url` is required.")
public record LinkDraft(
        @Nullable String url,

        @Schema(description = "Generated when left out") @Nullable
        String code,

        @Schema(description = "A registered domain; the default one when left out") @Nullable
        String domain,

        @Schema(description = "More codes for the link; one on another domain is written host/code") @Nullable
        List<String> aliases,

        @Schema(description = "The caller's default group when left out") @Nullable
        String groupId,

        @Nullable String title,
        @Nullable String notes,
        @Nullable String iconUrl,
        @Nullable List<String> tags,
        @Nullable Boolean enabled,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        @Nullable Long maxClicks,

        @Schema(description = "Where visitors go while the link is not active") @Nullable
        String fallbackUrl,

        @Schema(description = "Never read back") @Nullable String password,
        @Nullable Boolean forwardQuery,

        @Schema(description = "301, 302 (the default), 303, 307 or 308") @Nullable
        Integer redirectStatus,

        @Nullable List<Rule> rules,
        @Nullable SocialCard socialCard,
        @Nullable Boolean monitored) {}

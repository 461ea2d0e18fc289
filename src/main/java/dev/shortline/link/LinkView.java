package dev.shortline.link;

import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A link as the API shows it. */
@Schema(name = "Link")
public record LinkView(
        String id,
        String shortUrl,
        LinkState state,
        String url,
        String code,
        String domain,
        List<String> aliases,
        String groupId,
        @Nullable String title,
        @Nullable String notes,
        @Nullable String iconUrl,
        List<String> tags,
        boolean enabled,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        @Nullable Long maxClicks,
        @Nullable String fallbackUrl,
        boolean hasPassword,
        boolean forwardQuery,
        int redirectStatus,
        List<Rule> rules,
        @Nullable SocialCard socialCard,
        boolean monitored,

        @Schema(description = "Null until a monitored link has been checked") @Nullable
        Health health,

        Instant createdAt,
        Instant updatedAt,
        Figures.Counts total,
        Figures.Counts today) {}

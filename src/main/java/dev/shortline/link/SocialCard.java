package dev.shortline.link;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "What chat and social apps show for the link, in place of the destination's own preview.")
public record SocialCard(
        @Nullable String title,
        @Nullable String description,
        @Nullable String image) {}

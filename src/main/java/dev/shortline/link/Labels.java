package dev.shortline.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What helps a link's owner find it again. Visitors see none of it. */
public record Labels(
        @Nullable String title,
        @Nullable String notes,
        @Nullable String iconUrl,
        List<String> tags) {}

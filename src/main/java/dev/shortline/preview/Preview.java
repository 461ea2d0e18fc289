package dev.shortline.preview;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

record Preview(
        @Nullable String title,
        @Nullable String iconUrl,

        @Schema(description = "Why the page could not be read, if it could not") @Nullable
        String detail) {

    static Preview unreadable(String detail) {
        return new Preview(null, null, detail);
    }
}

package dev.shortline.link.domain;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A domain as the API shows it. */
@Schema(name = "Domain")
record DomainView(
        String id,
        String name,

        @Schema(description = "Whether this is the host of SHORTLINE_BASE_URL, which only settings change")
        boolean isDefault,

        @Nullable String rootUrl,
        @Nullable String notFoundUrl) {
    DomainFields fields() {
        return new DomainFields(name, rootUrl, notFoundUrl);
    }
}

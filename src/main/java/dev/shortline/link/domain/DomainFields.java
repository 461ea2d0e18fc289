package dev.shortline.link.domain;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What can be written about a domain. */
record DomainFields(
        @Schema(description = "A host name, which cannot be changed later")
        String name,

        @Schema(description = "Where the bare domain leads") @Nullable
        String rootUrl,

        @Schema(description = "Where unknown codes lead, in place of the 404 page") @Nullable
        String notFoundUrl) {}

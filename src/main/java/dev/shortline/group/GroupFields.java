package dev.shortline.group;

import dev.shortline.platform.http.Texts;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What can be written about a group. */
record GroupFields(
        @Schema(maxLength = GroupFields.LONGEST_NAME) String name) {
    private static final int LONGEST_NAME = 100;

    String checkedName() {
        return Texts.required("name", name, LONGEST_NAME);
    }
}

package dev.shortline.link.edit;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.shortline.link.FieldLists;
import dev.shortline.platform.http.Problem;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One thing to do to up to 1,000 links.")
record BulkOrder(
        Action action,
        List<String> ids,
        @Schema(description = "For move") @Nullable String groupId,
        @Schema(description = "For tag") @Nullable List<String> addTags,
        @Schema(description = "For tag") @Nullable List<String> removeTags) {
    private static final int MOST_LINKS = 1_000;

    @Schema(
            name = "BulkAction",
            enumeration = {"move", "tag", "enable", "disable", "recycle", "restore", "purge"})
    enum Action {
        @JsonProperty("move")
        MOVE,
        @JsonProperty("tag")
        TAG,
        @JsonProperty("enable")
        ENABLE,
        @JsonProperty("disable")
        DISABLE,
        @JsonProperty("recycle")
        RECYCLE,
        @JsonProperty("restore")
        RESTORE,
        @JsonProperty("purge")
        PURGE
    }

    /** A field that the action would ignore is refused, since its sender expected something of it. */
    BulkOrder checked() {
        Problem.require("action", action);
        FieldLists.check("ids", Problem.require("ids", ids), MOST_LINKS, (field, id) -> id);
        if ((action == Action.MOVE) != (groupId != null)) {
            throw Problem.invalid("groupId", "This is required for the action move, and belongs to no other.");
        } else if ((action == Action.TAG) != (addTags != null || removeTags != null)) {
            throw Problem.invalid(
                    "addTags", "This or `removeTags` is required for the action tag, and belongs to no other.");
        }
        return this;
    }
}

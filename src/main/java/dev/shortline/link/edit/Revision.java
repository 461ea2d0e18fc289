package dev.shortline.link.edit;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.shortline.link.Link;
import java.time.Instant;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One version of a link, and the change that made it.")
record Revision(
        int version,
        Action action,
        @Schema(description = "A username") String by,
        Instant at,

        @Schema(description = "The reason for a take-down") @Nullable
        String note,

        @Schema(description = "The fields that changed, as they were. A password shows only as `hasPassword`.")
        Map<String, Object> before,

        @Schema(description = "The same fields, as they became")
        Map<String, Object> after) {

    @Schema(
            name = "RevisionAction",
            enumeration = {"created", "edited", "moved", "recycled", "restored", "taken-down", "reinstated"})
    enum Action {
        @JsonProperty("created")
        CREATED,
        @JsonProperty("edited")
        EDITED,
        @JsonProperty("moved")
        MOVED,
        @JsonProperty("recycled")
        RECYCLED,
        @JsonProperty("restored")
        RESTORED,
        @JsonProperty("taken-down")
        TAKEN_DOWN,
        @JsonProperty("reinstated")
        REINSTATED;

        static Action of(Link before, Link after) {
            if (before.recycled() != after.recycled()) {
                return after.recycled() ? RECYCLED : RESTORED;
            } else if (before.takenDown() != after.takenDown()) {
                return after.takenDown() ? TAKEN_DOWN : REINSTATED;
            }
            return before.content().equals(after.content()) ? MOVED : EDITED;
        }
    }
}

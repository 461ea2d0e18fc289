package dev.shortline.link;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(enumeration = {"active", "scheduled", "expired", "used-up", "disabled", "taken-down", "recycled"})
public enum LinkState {
    @JsonProperty("active")
    ACTIVE,
    @JsonProperty("scheduled")
    SCHEDULED,
    @JsonProperty("expired")
    EXPIRED,
    @JsonProperty("used-up")
    USED_UP,
    @JsonProperty("disabled")
    DISABLED,
    /** By an admin. Its owner cannot undo this, and its fallback is not followed. */
    @JsonProperty("taken-down")
    TAKEN_DOWN,
    @JsonProperty("recycled")
    RECYCLED
}

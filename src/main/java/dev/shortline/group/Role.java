package dev.shortline.group;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What a member is to a group. */
@Schema(enumeration = {"viewer", "editor", "owner"})
public enum Role {
    @JsonProperty("viewer")
    VIEWER(Right.VIEW),
    @JsonProperty("editor")
    EDITOR(Right.EDIT),
    @JsonProperty("owner")
    OWNER(Right.OWN);

    private final Right highest;

    Role(Right highest) {
        this.highest = highest;
    }

    public boolean grants(Right right) {
        return highest.compareTo(right) >= 0;
    }
}

package dev.shortline.link;

import java.time.Instant;

/** A stored link. */
public record Link(
        long id,
        long groupId,
        long ownerId,
        LinkContent content,
        boolean recycled,
        boolean takenDown,
        int version,
        Instant createdAt,
        Instant updatedAt) {

    public Names names() {
        return content.names();
    }

    public Labels labels() {
        return content.labels();
    }

    public Routing routing() {
        return content.routing();
    }

    public Target target() {
        return new Target(id, routing(), recycled, takenDown);
    }
}

package dev.shortline.link;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A stored link.
 *
 * @param ownerId the account that owns its group
 * @param createdBy the account that made it
 */
public record Link(
        long id,
        long groupId,
        long ownerId,
        LinkContent content,
        boolean recycled,
        boolean takenDown,
        int version,
        long createdBy,
        Instant createdAt,
        Instant updatedAt) {
    /** What the link's ETag is made from. */
    public record Edition(long id, int version) {}

    /** The registered domains that any of the links is on. */
    public static Set<String> domains(List<Link> links) {
        return links.stream().flatMap(link -> link.names().domains().stream()).collect(Collectors.toSet());
    }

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

    public Edition edition() {
        return new Edition(id, version);
    }

    public Link withContent(LinkContent other) {
        return new Link(id, groupId, ownerId, other, recycled, takenDown, version, createdBy, createdAt, updatedAt);
    }

    public Link inGroup(long group, long owner) {
        return new Link(id, group, owner, content, recycled, takenDown, version, createdBy, createdAt, updatedAt);
    }

    public Link withRecycled(boolean inBin) {
        return new Link(id, groupId, ownerId, content, inBin, takenDown, version, createdBy, createdAt, updatedAt);
    }

    public Link withTakenDown(boolean down) {
        return new Link(id, groupId, ownerId, content, recycled, down, version, createdBy, createdAt, updatedAt);
    }

    public Link nextVersion(Instant now) {
        return new Link(id, groupId, ownerId, content, recycled, takenDown, version + 1, createdBy, createdAt, now);
    }
}

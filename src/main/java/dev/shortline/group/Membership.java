package dev.shortline.group;

import dev.shortline.platform.http.Problem;

/**
 * A caller's standing in a group.
 *
 * @param ownerId the account that the group's links belong to, whoever made them
 */
public record Membership(long groupId, long ownerId, Role role) {

    /** Fails with 403 unless the role grants the right. */
    public Membership require(Right right) {
        if (!role.grants(right)) {
            throw Problem.forbidden(
                    right == Right.OWN ? "Only the group's owner may do this." : "You may only view this group.");
        }
        return this;
    }
}

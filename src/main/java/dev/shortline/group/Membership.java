package dev.shortline.group;

/**
 * A caller's standing in a group.
 *
 * @param ownerId the account that the group's links belong to, whoever made them
 */
public record Membership(long groupId, long ownerId, Role role) {}

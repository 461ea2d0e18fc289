package dev.shortline.account;

import io.smallrye.mutiny.Uni;

/** What sign-up needs of the package that keeps groups, which lies above this one. */
public interface DefaultGroups {

    /** Creates an account's first group, inside the Panache transaction that creates the account. */
    Uni<Void> createDefault(long groupId, long ownerId);
}

package dev.shortline.link;

import org.jspecify.annotations.Nullable;

/**
 * Who has an address.
 *
 * @param linkId null for an address that its owner has given up, and that only they may use again
 */
public record Holder(long ownerId, @Nullable Long linkId) {
    /** No account has this id. */
    public static final Holder NOBODY = new Holder(0, null);

    public static Holder of(Link link) {
        return new Holder(link.ownerId(), link.id());
    }

    /** An address that was taken down must not come back on a new link. */
    public static Holder givenUpBy(Link link) {
        return link.takenDown() ? NOBODY : new Holder(link.ownerId(), null);
    }
}

package dev.shortline.link.edit;

import dev.shortline.account.Caller;
import dev.shortline.link.Link;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An edit of links, and what else goes with it.
 *
 * @param edit gives a stored link as it is to be, or throws a {@link Problem}
 * @param toGroupId where the edit may move links
 * @param note for the history
 * @param clicks what a cap starts from, if the edit gives the link its first
 */
record Change(
        Caller by,
        UnaryOperator<Link> edit,
        @Nullable Long toGroupId,
        @Nullable String note,
        long clicks) {
    static Change of(Caller by, UnaryOperator<Link> edit) {
        return new Change(by, edit, null, null, 0);
    }

    Change movingTo(long groupId) {
        return new Change(by, edit, groupId, note, clicks);
    }

    Change because(@Nullable String reason) {
        return new Change(by, edit, toGroupId, reason, clicks);
    }

    Change afterClicks(long count) {
        return new Change(by, edit, toGroupId, note, count);
    }
}

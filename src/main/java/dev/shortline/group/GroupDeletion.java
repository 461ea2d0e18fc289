package dev.shortline.group;

import dev.shortline.account.Caller;
import dev.shortline.platform.Futures;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Entities;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.hibernate.exception.ConstraintViolationException;
import org.jspecify.annotations.Nullable;

/**
 * Deletes a group once its links have left. The links' foreign key refuses the deletion while any is still there, so
 * none is orphaned, and a deletion that was cut short can simply be repeated.
 */
@Singleton
final class GroupDeletion {
    private static final int RETRIES = 5;

    private final Access access;
    private final Entities entities;
    private final GroupLocks locks;
    private final GroupLinks links;
    private final GroupClicks clicks;

    GroupDeletion(Access access, Entities entities, GroupLocks locks, GroupLinks links, GroupClicks clicks) {
        this.access = access;
        this.entities = entities;
        this.locks = locks;
        this.links = links;
        this.clicks = clicks;
    }

    /** The links go to {@code moveTo}, or else to the bin of the default group. Hanging up does not stop it. */
    Uni<Void> delete(Caller owner, long groupId, @Nullable String moveTo) {
        if (groupId == owner.defaultGroupId()) {
            throw Problem.of(409, "default-group", "The default group cannot be deleted.");
        }
        return heir(owner, groupId, moveTo)
                .chain(heirId -> Futures.unstoppable(dissolve(owner, groupId, heirId, moveTo == null)));
    }

    private Uni<Long> heir(Caller owner, long groupId, @Nullable String moveTo) {
        if (moveTo == null) {
            return Uni.createFrom().item(owner.defaultGroupId());
        } else if (moveTo.equals(Long.toString(groupId))) {
            throw Problem.invalid("moveTo", "This must be another group than the one that is deleted.");
        }
        return access.require(owner, moveTo, Right.OWN).map(Membership::groupId);
    }

    private Uni<Void> dissolve(Caller owner, long groupId, long heirId, boolean recycle) {
        return Uni.createFrom()
                .deferred(() -> links.moveAll(owner, groupId, heirId, recycle))
                .chain(() -> locks.writing(List.of(groupId), () -> remove(groupId)))
                .onFailure(ConstraintViolationException.class)
                .retry()
                .atMost(RETRIES)
                .onFailure(ConstraintViolationException.class)
                .transform(refusal -> Problem.of(409, "group-in-use", "Links keep arriving in this group. Try again."));
    }

    private Uni<Void> remove(long groupId) {
        return entities.transaction(() -> GroupRow.delete("id", groupId)).chain(() -> clicks.forget(groupId));
    }
}

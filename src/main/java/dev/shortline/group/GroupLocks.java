package dev.shortline.group;

import dev.shortline.platform.lock.Claim;
import dev.shortline.platform.lock.Locks;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/**
 * The groups' read-write lock. Whoever adds to a group's figures reads; whoever takes links out of it writes. With Redis
 * down the work goes on without the lock, and relies on MySQL's row locks alone. Calls must not be nested.
 *
 * <p>Groups share a fixed number of keys. A consumer may write for thousands of groups at once, and a script over as
 * many keys would keep Redis from redirects for tens of milliseconds.
 */
@Singleton
public final class GroupLocks {
    private static final int KEYS = 127;

    private final Locks locks;

    GroupLocks(Locks locks) {
        this.locks = locks;
    }

    public <T> Uni<T> reading(Collection<Long> groupIds, Supplier<Uni<T>> work) {
        return locks.holdingUnlessDown(Claim.read(keys(groupIds)), work);
    }

    public <T> Uni<T> writing(Collection<Long> groupIds, Supplier<Uni<T>> work) {
        return locks.holdingInTurn(Claim.write(keys(groupIds)), work);
    }

    private static List<String> keys(Collection<Long> groupIds) {
        return groupIds.stream()
                .map(id -> Math.floorMod(id, KEYS))
                .distinct()
                .map(key -> "groups:" + key)
                .toList();
    }
}

package dev.shortline.group;

import dev.shortline.platform.Futures;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.lock.Claim;
import dev.shortline.platform.lock.Locks;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.shareddata.SharedData;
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
 *
 * <p>A replica's writers take turns before they queue in Redis. A crowd of them would otherwise all poll it, and the
 * clicks of those groups, with all that are stored in the same lots, would wait behind the last.
 */
@Singleton
public final class GroupLocks {
    private static final int KEYS = 127;
    private static final long MILLIS_FOR_A_TURN = 10_000;

    private final Locks locks;
    private final SharedData replica;

    GroupLocks(Locks locks, Vertx vertx) {
        this.locks = locks;
        this.replica = vertx.sharedData();
    }

    public <T> Uni<T> reading(Collection<Long> groupIds, Supplier<Uni<T>> work) {
        return locks.holdingUnlessDown(Claim.read(keys(groupIds)), work);
    }

    public <T> Uni<T> writing(Collection<Long> groupIds, Supplier<Uni<T>> work) {
        List<String> keys = keys(groupIds);
        Uni<T> locked = locks.holdingUnlessDown(Claim.write(keys), work);
        for (String key : keys) {
            locked = inTurn(key, locked);
        }
        return Futures.unstoppable(locked);
    }

    /** Must not be cancelled, or a turn that came later would never be passed on. */
    private <T> Uni<T> inTurn(String key, Uni<T> work) {
        return Futures.uni(() -> replica.getLocalLockWithTimeout(key, MILLIS_FOR_A_TURN))
                .onFailure()
                .transform(_ -> Unavailable.overloaded())
                .chain(turn -> work.eventually(turn::release));
    }

    /** In one order for all, so that no two writers wait for each other. */
    private static List<String> keys(Collection<Long> groupIds) {
        return groupIds.stream()
                .map(id -> Math.floorMod(id, KEYS))
                .distinct()
                .sorted()
                .map(key -> "groups:" + key)
                .toList();
    }
}

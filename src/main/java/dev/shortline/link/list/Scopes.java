package dev.shortline.link.list;

import dev.shortline.account.Caller;
import dev.shortline.group.Access;
import dev.shortline.group.Membership;
import dev.shortline.group.Right;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The groups that a request with an optional {@code groupId} is about. */
@Singleton
public final class Scopes {
    private final Access access;

    Scopes(Access access) {
        this.access = access;
    }

    /** That one group, or else all in which the caller has the right. The default group is always among those. */
    public Uni<Set<Long>> of(Caller caller, @Nullable String groupId, Right right) {
        if (groupId != null) {
            return access.require(caller, groupId, right).map(member -> Set.of(member.groupId()));
        }
        return access.visible(caller)
                .map(groups -> groups.stream()
                        .filter(member -> member.role().grants(right))
                        .map(Membership::groupId)
                        .collect(Collectors.toSet()));
    }
}

package dev.shortline.group;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.account.Caller;
import dev.shortline.account.DefaultGroups;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.ETags;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Entities;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** Creates and renames groups. */
@Singleton
public final class Groups implements DefaultGroups {
    private static final String DEFAULT_NAME = "Default";

    private final Entities entities;
    private final MergePatch patches;
    private final Ids ids;
    private final Clock clock;
    private final int limit;

    Groups(Entities entities, MergePatch patches, Ids ids, Clock clock, GroupSettings settings) {
        this.entities = entities;
        this.patches = patches;
        this.ids = ids;
        this.clock = clock;
        this.limit = settings.groupLimit();
    }

    @Override
    public Uni<Void> createDefault(long groupId, long ownerId) {
        return insert(groupId, ownerId, DEFAULT_NAME);
    }

    /** Gives the new group's id. */
    public Uni<Long> create(Caller owner, String wantedName) {
        String name = new GroupFields(wantedName).checkedName();
        long id = ids.next();
        return entities.transaction(() -> MemberRow.lock(owner.accountId(), owner.defaultGroupId())
                        .chain(() -> GroupRow.count("ownerId", owner.accountId()))
                        .invoke(this::requireRoom)
                        .chain(() -> insert(id, owner.accountId(), name)))
                .replaceWith(id);
    }

    Uni<Void> change(Membership owner, JsonNode patch, @Nullable String ifMatch) {
        return entities.transaction(() -> MemberRow.lock(owner.ownerId(), owner.groupId())
                        .chain(() -> GroupRow.<GroupRow>findById(owner.groupId()))
                        .invoke(row -> apply(patch, ifMatch, row)))
                .replaceWithVoid();
    }

    private void apply(JsonNode patch, @Nullable String ifMatch, GroupRow row) {
        GroupFields current = new GroupFields(row.name);
        ETags.requireMatch(ifMatch, current);
        row.name = patches.apply(patch, current, GroupFields.class).checkedName();
    }

    private Uni<Void> insert(long id, long ownerId, String name) {
        GroupRow row = new GroupRow();
        row.id = id;
        row.ownerId = ownerId;
        row.name = name;
        row.createdAt = clock.instant();
        return row.persistAndFlush().chain(() -> MemberRow.addOwner(ownerId, id));
    }

    private void requireRoom(long owned) {
        if (owned >= limit) {
            throw Problem.of(409, "limit-reached", "An account may own " + limit + " groups. Delete one.");
        }
    }
}

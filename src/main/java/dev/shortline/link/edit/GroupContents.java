package dev.shortline.link.edit;

import dev.shortline.account.Caller;
import dev.shortline.group.GroupLinks;
import dev.shortline.link.GroupSizes;
import dev.shortline.link.Link;
import dev.shortline.link.list.Chronology;
import dev.shortline.platform.sql.Sql;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Counts a group's links, and clears them out of one that is being deleted. */
@Singleton
final class GroupContents implements GroupLinks {
    private final Sql sql;
    private final Chronology chronology;
    private final LinkWriter writer;
    private final Changes changes;

    GroupContents(Sql sql, Chronology chronology, LinkWriter writer, Changes changes) {
        this.sql = sql;
        this.chronology = chronology;
        this.writer = writer;
        this.changes = changes;
    }

    @Override
    public Uni<Map<Long, Long>> count(Collection<Long> groupIds) {
        return GroupSizes.of(sql, groupIds);
    }

    @Override
    public Uni<Void> moveAll(Caller owner, long fromGroupId, long toGroupId, boolean recycle) {
        UnaryOperator<Link> move = link -> link.groupId() == fromGroupId
                ? link.inGroup(toGroupId, link.ownerId()).withRecycled(recycle || link.recycled())
                : link;
        Write write = changes.write(Change.of(owner, move).movingTo(toGroupId));
        return writer.all(chronology.inAndOutOfBin(Set.of(fromGroupId), List.of()), write)
                .replaceWithVoid();
    }
}

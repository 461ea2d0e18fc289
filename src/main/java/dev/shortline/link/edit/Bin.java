package dev.shortline.link.edit;

import dev.shortline.link.Link;
import dev.shortline.link.list.Chronology;
import dev.shortline.link.list.Criteria;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Set;

/** The recycle bin. A link in it keeps its addresses and its statistics until it is purged. */
@Singleton
final class Bin {
    private final LinkWriter writer;
    private final Changes changes;
    private final Purges purges;
    private final Chronology chronology;

    Bin(LinkWriter writer, Changes changes, Purges purges, Chronology chronology) {
        this.writer = writer;
        this.changes = changes;
        this.purges = purges;
        this.chronology = chronology;
    }

    Uni<Link> recycle(Rights rights, Link link) {
        return writer.one(link.id(), changes.write(rights.editing(stored -> stored.withRecycled(true))));
    }

    Uni<Link> restore(Rights rights, Link link) {
        return writer.one(link.id(), changes.write(rights.editing(stored -> stored.withRecycled(false))));
    }

    Uni<Link> purge(Rights rights, Link link) {
        return writer.one(link.id(), purges.write(rights));
    }

    /** Gives how many links were purged. */
    Uni<Long> empty(Rights rights, Set<Long> groupIds) {
        return writer.all(chronology.all(groupIds, Criteria.BIN), purges.write(rights));
    }
}

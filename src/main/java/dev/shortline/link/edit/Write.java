package dev.shortline.link.edit;

import dev.shortline.link.Link;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Set;

/** One thing to do to some links, which the {@link LinkWriter} carries out. It may be run more than once. */
interface Write {
    /** What the locked link is to become. Throwing a {@link Problem} refuses this link alone. */
    Link decide(Link stored);

    /** The groups whose write lock is needed for links from these groups. */
    Set<Long> groupsToLock(Set<Long> groupIds);

    Uni<Void> store(Statements tx, List<Rewrite> accepted);
}

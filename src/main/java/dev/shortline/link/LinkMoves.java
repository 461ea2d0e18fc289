package dev.shortline.link;

import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import java.util.Collection;

/**
 * Lets statistics follow their links. Each method runs under the groups' write lock, inside the transaction that makes
 * the change, after the links' own rows have changed.
 */
public interface LinkMoves {
    Uni<Void> moved(Statements tx, Collection<Long> linkIds, long toGroupId);

    Uni<Void> purged(Statements tx, Collection<Long> linkIds);
}

package dev.shortline.stats;

import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;

/** Takes part in the transaction that stores new clicks, so that what it writes is stored exactly once with them. */
public interface ClickListener {

    /**
     * Not called for imported clicks. The transaction may run again, so touch nothing but the database.
     *
     * @param groupIds the groups that have new clicks
     * @param clicksOf a group's new clicks, bots included, by link and time; it costs nothing until it is called
     */
    Uni<Void> stored(Statements tx, Set<Long> groupIds, LongFunction<List<EnrichedClick>> clicksOf);
}

package dev.shortline.stats;

import static dev.shortline.platform.sql.SqlText.row;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.shortline.platform.sql.NewRow;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;

/** The clicks that imported links had elsewhere. They show in a link's {@code total.clicks}, and in no report. */
@Singleton
public final class EarlierClicks {
    private final Clock clock;

    EarlierClicks(Clock clock) {
        this.clock = clock;
    }

    /** To be committed together with the link. */
    public NewRow of(long linkId, long groupId, long clicks) {
        return new NewRow(
                "link_totals (link_id, group_id, earlier, due_at)", List.of(linkId, groupId, clicks, clock.millis()));
    }

    /** An imported log tells of the same clicks as an imported total, so each of its clicks takes the place of one. */
    static Uni<Void> replace(Statements tx, Set<Long> groupIds, LongFunction<List<EnrichedClick>> importedInto) {
        Map<Long, Long> imported = groupIds.stream()
                .flatMap(group -> importedInto.apply(group).stream())
                .filter(click -> !click.bot())
                .collect(groupingBy(EnrichedClick::linkId, counting()));
        return Ledger.upsert(
                tx,
                "link_totals (link_id, group_id, earlier)",
                imported.entrySet(),
                link -> row(link.getKey(), Ledger.NO_GROUP, link.getValue()),
                " ON DUPLICATE KEY UPDATE earlier = GREATEST(earlier - VALUES(earlier), 0)");
    }
}

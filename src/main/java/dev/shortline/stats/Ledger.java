package dev.shortline.stats;

import static dev.shortline.platform.sql.SqlText.row;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Books clicks that come, go or move into the counts and totals, inside the caller's transaction.
 *
 * <p>A link's row in {@code link_totals} is locked before anything else is booked for it, and names its group. So a
 * move and a consumer take turns at that row, and whichever comes second sees what the first did. Every writer goes
 * from links to groups, in key order.
 */
@Singleton
final class Ledger {
    /** The group of a purged link, until its clicks are deleted. */
    static final long NO_GROUP = 0;

    private static final int STATEMENT_ROWS = 2_000;
    private static final String ADD_TOTALS = """
             ON DUPLICATE KEY UPDATE clicks = clicks + VALUES(clicks), version = version + 1,
                due_at = LEAST(COALESCE(due_at, VALUES(due_at)), VALUES(due_at))""";
    private static final String ADD_COUNTS = """
             ON DUPLICATE KEY UPDATE clicks = clicks + VALUES(clicks), bots = bots + VALUES(bots),
                checksum = checksum ^ VALUES(checksum)""";

    private final Clock clock;

    Ledger(Clock clock) {
        this.clock = clock;
    }

    /** Takes links' counts in key order. Gives the group of each of those links. */
    Uni<Map<Long, Long>> book(Statements tx, List<Count> counts) {
        Map<Long, Long> totals = totals(counts);
        return addToLinkTotals(tx, totals)
                .chain(() -> groupsOf(tx, totals.keySet()))
                .call(groups -> addToLinkCounts(tx, counts, groups))
                .call(groups -> bookToGroups(
                        tx,
                        counts.stream()
                                .map(count -> count.bookedTo(groups.getOrDefault(count.id(), NO_GROUP)))
                                .toList()));
    }

    /** The groups of those links that have totals. */
    static Uni<Map<Long, Long>> groupsOf(Statements sql, Collection<Long> linkIds) {
        Map<Long, Long> groups = new HashMap<>();
        return Steps.inChunks(
                        linkIds,
                        STATEMENT_ROWS,
                        chunk -> sql.each(
                                new SqlText("SELECT link_id, group_id FROM link_totals WHERE link_id IN ").list(chunk),
                                row -> groups.put(row.getLong(0), row.getLong(1))))
                .replaceWith(groups);
    }

    /** A link that has no row by now was purged, and gets one that says so. */
    Uni<Void> addToLinkTotals(Statements tx, Map<Long, Long> clicks) {
        long now = clock.millis();
        return upsert(
                tx,
                "link_totals (link_id, group_id, clicks, due_at)",
                new TreeMap<>(clicks).entrySet(),
                total -> row(total.getKey(), NO_GROUP, total.getValue(), now),
                ADD_TOTALS);
    }

    Uni<Void> addToGroupTotals(Statements tx, Map<Long, Long> clicks) {
        long now = clock.millis();
        Map<Long, Long> sorted = new TreeMap<>(clicks);
        sorted.remove(NO_GROUP);
        return upsert(
                tx,
                "group_totals (group_id, clicks, due_at)",
                sorted.entrySet(),
                total -> row(total.getKey(), total.getValue(), now),
                ADD_TOTALS);
    }

    Uni<Void> addToGroupCounts(Statements tx, List<Count> counts) {
        List<Count> summed = new ArrayList<>();
        counts.stream()
                .filter(count -> count.id() != NO_GROUP)
                .sorted(Comparator.comparingLong(Count::id).thenComparingInt(Count::quarter))
                .forEachOrdered(count -> Count.append(summed, count));
        return upsert(
                tx,
                "group_counts (group_id, quarter, clicks, bots, checksum, newest)",
                summed,
                count -> row(
                        count.id(), count.quarter(), count.clicks(), count.bots(), count.checksum(), count.newest()),
                ADD_COUNTS + ", newest = GREATEST(newest, VALUES(newest))");
    }

    private Uni<Void> bookToGroups(Statements tx, List<Count> counts) {
        return addToGroupTotals(tx, totals(counts)).chain(() -> addToGroupCounts(tx, counts));
    }

    private static Uni<Void> addToLinkCounts(Statements tx, List<Count> counts, Map<Long, Long> groups) {
        return upsert(
                tx,
                "link_counts (link_id, quarter, group_id, clicks, bots, checksum)",
                counts,
                count -> row(
                        count.id(),
                        count.quarter(),
                        groups.get(count.id()),
                        count.clicks(),
                        count.bots(),
                        count.checksum()),
                ADD_COUNTS);
    }

    private static Map<Long, Long> totals(List<Count> counts) {
        return counts.stream().collect(groupingBy(Count::id, summingLong(Count::clicks)));
    }

    static <T> Uni<Void> upsert(
            Statements tx, String table, Iterable<T> items, Function<T, @Nullable Object[]> columns, String update) {
        return Steps.inChunks(
                items,
                STATEMENT_ROWS,
                chunk -> tx.run(new SqlText("INSERT INTO " + table + " VALUES ")
                        .rows(chunk, columns)
                        .add(update)));
    }
}

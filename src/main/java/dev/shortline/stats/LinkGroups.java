package dev.shortline.stats;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which group a link was last seen in. That only chooses the locks to take: the {@link Ledger} reads the truth inside
 * its transaction.
 */
@Singleton
final class LinkGroups {
    private static final int STATEMENT_LINKS = 1_000;

    private final Cache<Long, Long> seen =
            Caffeine.newBuilder().maximumSize(100_000).build();

    /** Leaves out purged links. Every other one has its row in {@code link_totals} afterwards. */
    Uni<Map<Long, Long>> of(Statements sql, Set<Long> linkIds) {
        Map<Long, Long> groups = new HashMap<>(seen.getAllPresent(linkIds));
        return lookUp(sql, missing(linkIds, groups), groups)
                .chain(() -> openTotals(sql, missing(linkIds, groups)))
                .chain(() -> lookUp(sql, missing(linkIds, groups), groups))
                .invoke(() -> groups.values().removeIf(group -> group == Ledger.NO_GROUP))
                .replaceWith(groups);
    }

    void correct(Map<Long, Long> believed, Map<Long, Long> actual) {
        actual.forEach((link, group) -> {
            if (!group.equals(believed.get(link))) {
                seen.put(link, group);
            }
        });
    }

    /**
     * The share lock waits for a move that is under way, and a later move finds the new row. It must go by the primary
     * key: a locking scan of an index by group can miss a link that moves meanwhile, and take it for purged.
     */
    private static Uni<Void> openTotals(Statements sql, Collection<Long> linkIds) {
        return Steps.inChunks(linkIds, STATEMENT_LINKS, chunk -> sql.run(copyGroups(chunk)));
    }

    private static SqlText copyGroups(List<Long> linkIds) {
        String copy = """
                INSERT IGNORE INTO link_totals (link_id, group_id)
                SELECT id, group_id FROM links FORCE INDEX (PRIMARY) WHERE id IN""";
        return new SqlText(copy).list(linkIds).add(" LOCK IN SHARE MODE");
    }

    private Uni<?> lookUp(Statements sql, List<Long> linkIds, Map<Long, Long> groups) {
        return Ledger.groupsOf(sql, linkIds).invoke(seen::putAll).invoke(groups::putAll);
    }

    private static List<Long> missing(Set<Long> linkIds, Map<Long, Long> groups) {
        return linkIds.stream()
                .filter(link -> !groups.containsKey(link))
                .sorted()
                .toList();
    }
}

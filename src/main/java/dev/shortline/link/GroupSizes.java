package dev.shortline.link;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Keeps how many links each group has outside the bin, in the very transactions that change that. A size is the sum of
 * many slots, and a transaction adds to one of them at random, so that there is no row for all writers to queue at.
 * Creations have slots of their own, since a move may hold its slot for long.
 */
public final class GroupSizes {
    private static final int SLOTS = 32;

    private GroupSizes() {}

    /** A group that has never had a link is left out. */
    public static Uni<Map<Long, Long>> of(Statements sql, Collection<Long> groupIds) {
        SqlText select = new SqlText("SELECT group_id, SUM(links) FROM group_sizes WHERE group_id IN ")
                .list(groupIds)
                .add(" GROUP BY group_id");
        return sql.map(row -> row.getLong(0), row -> row.getLong(1), select);
    }

    /** Appends the statement that counts new links. */
    static void add(SqlText transaction, List<Link> links) {
        append(transaction, anySlot(), List.of(), links);
    }

    /** Appends the statement that counts links where they are now, unless that changes no size. */
    public static void replace(SqlText transaction, List<Link> before, List<Link> after) {
        append(transaction, SLOTS + anySlot(), before, after);
    }

    /** Rows are written in key order, so that two writers cannot deadlock. */
    private static void append(SqlText transaction, int slot, List<Link> before, List<Link> after) {
        Map<Long, Long> growth = new TreeMap<>();
        before.forEach(link -> growth.merge(link.groupId(), -count(link), Long::sum));
        after.forEach(link -> growth.merge(link.groupId(), count(link), Long::sum));
        growth.values().removeIf(links -> links == 0);
        if (!growth.isEmpty()) {
            transaction
                    .add(";INSERT INTO group_sizes (group_id, slot, links) VALUES ")
                    .rows(growth.entrySet(), group -> SqlText.row(group.getKey(), slot, group.getValue()))
                    .add(" ON DUPLICATE KEY UPDATE links = links + VALUES(links)");
        }
    }

    private static long count(Link link) {
        return link.recycled() ? 0 : 1;
    }

    private static int anySlot() {
        return ThreadLocalRandom.current().nextInt(SLOTS);
    }
}

package dev.shortline.link;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Keeps how many links outside the bin have each tag in each group, in the very transactions that change that. A size is
 * one row, so that it can go with the tag's last link. Writers of one tag take turns there, and so write it last.
 */
public final class TagSizes {
    private TagSizes() {}

    /** Appends the statements that count new links, unless none has a tag. */
    static void add(SqlText transaction, List<Link> links) {
        append(transaction, growth(List.of(), links));
    }

    /** Counts links as they are now, unless that changes no size. */
    public static Uni<Void> replace(Statements tx, List<Link> before, List<Link> after) {
        Map<Long, Map<String, Long>> growth = growth(before, after);
        return growth.isEmpty()
                ? Uni.createFrom().voidItem()
                : tx.run(append(new SqlText("DO 0"), growth)).replaceWithVoid();
    }

    /** By group and tag, in one order for all writers, so that two cannot deadlock. */
    private static Map<Long, Map<String, Long>> growth(List<Link> before, List<Link> after) {
        Map<Long, Map<String, Long>> growth = new TreeMap<>();
        before.forEach(link -> count(growth, link, -1));
        after.forEach(link -> count(growth, link, 1));
        growth.values().forEach(tags -> tags.values().removeIf(links -> links == 0));
        growth.values().removeIf(Map::isEmpty);
        return growth;
    }

    private static void count(Map<Long, Map<String, Long>> growth, Link link, long more) {
        for (String tag : link.recycled() ? List.<String>of() : link.labels().tags()) {
            growth.computeIfAbsent(link.groupId(), group -> new TreeMap<>()).merge(tag, more, Long::sum);
        }
    }

    private static SqlText append(SqlText transaction, Map<Long, Map<String, Long>> growth) {
        growth.forEach((groupId, tags) -> append(transaction, groupId, tags));
        return transaction;
    }

    private static void append(SqlText transaction, long groupId, Map<String, Long> growth) {
        transaction
                .add(";INSERT INTO tag_sizes (group_id, tag, links) VALUES ")
                .rows(growth.entrySet(), tag -> SqlText.row(groupId, tag.getKey(), tag.getValue()))
                .add(" ON DUPLICATE KEY UPDATE links = links + VALUES(links)");
        if (growth.values().stream().anyMatch(links -> links < 0)) {
            transaction
                    .add(";DELETE tag_sizes FROM tag_sizes FORCE INDEX (PRIMARY) WHERE links = 0 AND group_id = ")
                    .number(groupId)
                    .add(" AND tag IN ")
                    .list(growth.keySet());
        }
    }
}

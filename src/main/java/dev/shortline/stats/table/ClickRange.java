package dev.shortline.stats.table;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Stretches of the primary key of {@code clicks}: the same time, in each of some links. */
public record ClickRange(List<Long> linkIds, long from, long to) {
    /** MySQL reads the whole table when a statement has too many ranges to plan. */
    public static final int MOST_LINKS = 800;

    /** Where a group's clicks lie at these times, which are given as ranges of no link. */
    public static Uni<List<ClickRange>> ofGroup(Statements sql, long groupId, List<ClickRange> times, Filter filter) {
        SqlText select = new SqlText("");
        for (int i = 0; i < times.size(); i++) {
            select.add(i == 0 ? "" : " UNION ALL ")
                    .add("SELECT DISTINCT ")
                    .number(i)
                    .add(", link_id FROM link_counts WHERE group_id = ")
                    .number(groupId)
                    .add(" AND ")
                    .add(Counts.quartersOf(times.get(i).from, times.get(i).to))
                    .add(filter.onCounts());
        }
        List<List<Long>> links =
                times.stream().<List<Long>>map(time -> new ArrayList<>()).toList();
        return sql.each(select, row -> links.get(row.getInteger(0)).add(row.getLong(1)))
                .replaceWith(() -> IntStream.range(0, times.size())
                        .boxed()
                        .flatMap(i -> times.get(i).of(links.get(i)).stream())
                        .toList());
    }

    private List<ClickRange> of(List<Long> links) {
        links.sort(null);
        return Steps.chunks(links, MOST_LINKS, link -> 1).stream()
                .map(chunk -> new ClickRange(chunk, from, to))
                .toList();
    }

    public SqlText condition() {
        return new SqlText("(link_id IN ")
                .list(linkIds)
                .add(" AND time >= ")
                .number(from)
                .add(" AND time < ")
                .number(to)
                .add(")");
    }
}

package dev.shortline.group;

import dev.shortline.account.Caller;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Utc;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An account's own and shared groups, with their figures, in the order that the account has given them. */
@Singleton
final class GroupList {
    private static final Cursor START = Cursor.of(Long.MIN_VALUE, 0);
    private static final String SELECT = """
            SELECT g.id, g.name, g.created_at, m.role, m.sort_key, a.username
            FROM group_members m JOIN link_groups g ON g.id = m.group_id JOIN accounts a ON a.id = g.owner_id
            WHERE m.account_id = ?\s""";

    private record Figures(Map<Long, Long> links, Map<Long, Long> clicks) {}

    private final Sql sql;
    private final GroupLinks links;
    private final GroupClicks clicks;

    GroupList(Sql sql, GroupLinks links, GroupClicks clicks) {
        this.sql = sql;
        this.links = links;
        this.clicks = clicks;
    }

    Uni<Group> get(Caller caller, long groupId) {
        return sql.first(row -> row, SELECT + "AND m.group_id = ?", caller.accountId(), groupId)
                .map(found -> found.orElseThrow(Access::noSuchGroup))
                .chain(row -> figures(List.of(row)).map(figures -> group(caller, row, figures)));
    }

    Uni<Page<Group>> page(Caller caller, Paging paging) {
        Cursor after = paging.after(2).orElse(START);
        int limit = paging.limit();
        String select = SELECT + "AND (m.sort_key, m.group_id) > (?, ?) ORDER BY m.sort_key, m.group_id LIMIT ?";
        return sql.list(row -> row, select, caller.accountId(), after.key(0), after.key(1), limit + 1)
                .map(rows -> Page.of(rows, limit, row -> Cursor.of(row.getLong("sort_key"), row.getLong("id"))))
                .chain(page -> figures(page.items()).map(figures -> page.map(row -> group(caller, row, figures))));
    }

    /** Puts these groups first, in this order. The others follow as they were. */
    Uni<Void> reorder(Caller caller, List<String> ids) {
        List<Long> first = ids.stream()
                .map(id -> Ids.parse(id).orElseThrow(Access::noSuchGroup))
                .toList();
        if (first.isEmpty() || Set.copyOf(first).size() < first.size()) {
            throw Problem.invalid("ids", "This must name at least one group, and none twice.");
        }
        return sortKeys(caller).chain(keys -> putFirst(caller, first, keys));
    }

    private Uni<Map<Long, Long>> sortKeys(Caller caller) {
        SqlText select = new SqlText("SELECT group_id, sort_key FROM group_members WHERE account_id = ")
                .number(caller.accountId());
        return sql.map(row -> row.getLong("group_id"), row -> row.getLong("sort_key"), select);
    }

    private Uni<Void> putFirst(Caller caller, List<Long> first, Map<Long, Long> sortKeys) {
        if (!sortKeys.keySet().containsAll(first)) {
            throw Access.noSuchGroup();
        }
        long key = Collections.min(sortKeys.values()) - first.size();
        SqlText update = new SqlText("UPDATE group_members SET sort_key = CASE group_id");
        for (long groupId : first) {
            update.add(" WHEN ").number(groupId).add(" THEN ").number(key++);
        }
        update.add(" END WHERE account_id = ")
                .number(caller.accountId())
                .add(" AND group_id IN ")
                .list(first);
        return sql.run(update).replaceWithVoid();
    }

    private Uni<Figures> figures(List<Row> groups) {
        List<Long> ids = groups.stream().map(row -> row.getLong("id")).toList();
        return Uni.combine().all().unis(links.count(ids), clicks.count(ids)).with(Figures::new);
    }

    private static Group group(Caller caller, Row row, Figures figures) {
        long id = row.getLong("id");
        return new Group(
                Long.toString(id),
                row.getString("name"),
                row.getString("username"),
                Role.valueOf(row.getString("role")),
                id == caller.defaultGroupId(),
                figures.links().getOrDefault(id, 0L),
                figures.clicks().getOrDefault(id, 0L),
                Utc.time(row, "created_at"));
    }
}

package dev.shortline.stats;

import dev.shortline.group.GroupClicks;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.summary.SummaryTable;
import dev.shortline.stats.table.Scope;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

@Singleton
final class GroupTotals implements GroupClicks {
    private final Sql sql;

    GroupTotals(Sql sql) {
        this.sql = sql;
    }

    @Override
    public Uni<Map<Long, Long>> count(Collection<Long> groupIds) {
        Map<Long, Long> clicks = new HashMap<>();
        return sql.each(
                        new SqlText("SELECT group_id, clicks FROM group_totals WHERE group_id IN ").list(groupIds),
                        row -> clicks.put(row.getLong(0), row.getLong(1)))
                .replaceWith(clicks);
    }

    @Override
    public Uni<Void> forget(long groupId) {
        return sql.run("DELETE FROM group_totals WHERE group_id = ?", groupId)
                .chain(() -> Steps.deleteAll(sql, "DELETE FROM group_counts WHERE group_id = ?", groupId))
                .chain(() -> SummaryTable.delete(sql, Scope.group(groupId)));
    }
}

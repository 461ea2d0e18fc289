package dev.shortline.stats.upkeep;

import static java.util.stream.Collectors.joining;

import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.Retention;
import dev.shortline.stats.summary.SummaryTable;
import dev.shortline.stats.table.Quarter;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.Stream;

/**
 * Keeps one partition a month of clicks and counts, and drops those past retention. A partition is named for the month
 * before which it ends; the first also takes all that is older. The last, {@code later}, has no end, so every click has
 * its place however long this has not run.
 */
@Singleton
final class Partitions {
    private static final int MONTHS_AHEAD = 4;
    private static final String PREFIX = "before_";

    /** Clicks go first: counts are what leads to any that are left. */
    private static final List<Table> TABLES = List.of(
            new Table("clicks", 1),
            new Table("link_counts", Quarter.MILLIS),
            new Table("group_counts", Quarter.MILLIS));

    private record Table(String name, long unitMillis) {}

    private final Sql sql;

    Partitions(Pools pools) {
        this.sql = pools.open("partitions", 1, Duration.ofHours(1));
    }

    Uni<Void> maintain(YearMonth current, long oldestKept) {
        return Steps.each(
                        TABLES,
                        table -> ends(table)
                                .call(ends -> extend(table, ends, current))
                                .call(ends -> drop(table, ends, oldestKept)))
                .chain(() -> oldestKept > 0
                        ? deleteBefore(oldestKept)
                        : Uni.createFrom().voidItem());
    }

    private Uni<List<YearMonth>> ends(Table table) {
        return sql.list(
                row -> YearMonth.parse(
                        row.getString(0).substring(PREFIX.length()).replace('_', '-')),
                """
                SELECT CAST(partition_name AS CHAR) FROM information_schema.partitions
                WHERE table_schema = DATABASE() AND table_name = ? AND partition_name <> 'later'
                ORDER BY partition_ordinal_position""",
                table.name);
    }

    /** Splitting copies the rows of {@code later}, of which there are none unless this is months overdue. */
    private Uni<?> extend(Table table, List<YearMonth> ends, YearMonth current) {
        YearMonth first = ends.isEmpty() ? current : ends.getLast().plusMonths(1);
        String added = Stream.iterate(
                        first, end -> !end.isAfter(current.plusMonths(MONTHS_AHEAD)), end -> end.plusMonths(1))
                .map(end -> "PARTITION " + name(end) + " VALUES LESS THAN (" + Retention.start(end) / table.unitMillis
                        + "), ")
                .collect(joining());
        return added.isEmpty()
                ? Uni.createFrom().voidItem()
                : alter(
                        table,
                        "REORGANIZE PARTITION later INTO (" + added + "PARTITION later VALUES LESS THAN MAXVALUE)");
    }

    private Uni<?> drop(Table table, List<YearMonth> ends, long oldestKept) {
        String expired = ends.stream()
                .filter(end -> Retention.start(end) <= oldestKept)
                .map(Partitions::name)
                .collect(joining(", "));
        return expired.isEmpty() ? Uni.createFrom().voidItem() : alter(table, "DROP PARTITION " + expired);
    }

    /** Everybody queues behind a waiting {@code ALTER}, so it soon gives up; the next run tries again. */
    private Uni<?> alter(Table table, String change) {
        return sql.run(new SqlText("SET SESSION lock_wait_timeout = 3; ALTER TABLE " + table.name + " " + change));
    }

    /** For what shares the first partition with clicks that are kept, as imported history does. */
    private Uni<Void> deleteBefore(long time) {
        int quarter = Quarter.of(time);
        return sql.list(row -> row.getLong(0), "SELECT DISTINCT link_id FROM link_counts WHERE quarter < ?", quarter)
                .chain(linkIds -> Steps.each(linkIds, linkId -> deleteBefore(time, linkId)))
                .chain(() -> Steps.deleteAll(sql, "DELETE FROM group_counts WHERE quarter < ?", quarter))
                .chain(() -> SummaryTable.deleteBefore(sql, time));
    }

    private Uni<Void> deleteBefore(long time, long linkId) {
        return Steps.deleteAll(sql, "DELETE FROM clicks WHERE link_id = ? AND time < ?", linkId, time)
                .chain(() -> Steps.deleteAll(
                        sql, "DELETE FROM link_counts WHERE link_id = ? AND quarter < ?", linkId, Quarter.of(time)));
    }

    private static String name(YearMonth end) {
        return PREFIX + end.toString().replace('-', '_');
    }
}

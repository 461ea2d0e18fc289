package dev.shortline.stats.table;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;

/** The quarter-hour counts of one scope, as running sums, so that any {@link Slice} of them adds up at once. */
public final class Counts {
    private static final long QUARTERS_A_YEAR = 365 * 96;

    final Scope scope;
    final IntArrayList quarters = new IntArrayList();
    final LongArrayList clicksBefore = LongArrayList.from(0);
    final LongArrayList rowsBefore = LongArrayList.from(0);
    final LongArrayList checksumBefore = LongArrayList.from(0);

    private Counts(Scope scope) {
        this.scope = scope;
    }

    public static Uni<Slice> load(Statements sql, Scope scope, long from, long to) {
        return load(sql, scope.kind(), List.of(scope.id()), from, to).map(slices -> slices.getFirst());
    }

    /** One slice for each of these distinct ids, in their order. */
    public static Uni<List<Slice>> load(Statements sql, Scope.Kind kind, Collection<Long> ids, long from, long to) {
        Map<Long, Counts> counts = new LinkedHashMap<>();
        ids.forEach(id -> counts.put(id, new Counts(new Scope(kind, id))));
        SqlText select = new SqlText(
                        "SELECT %s, quarter, clicks, bots, checksum FROM %s FORCE INDEX (PRIMARY) WHERE %1$s IN "
                                .formatted(kind.idColumn(), kind.countsTable()))
                .list(ids)
                .add(" AND ")
                .add(quartersOf(from, to))
                .add(" AND clicks + bots > 0 ORDER BY 1, 2");
        return sql.each(
                        select,
                        row -> Objects.requireNonNull(counts.get(row.getLong(0)))
                                .add(row))
                .replaceWith(() -> counts.values().stream()
                        .map(loaded -> new Slice(loaded, from, to))
                        .toList());
    }

    /** Cuts a list of links, given their clicks, into parts whose counts can be handled in one go. */
    public static <T> List<List<T>> manageable(List<T> links, ToLongFunction<T> clicks) {
        return Steps.chunks(
                links, 3 * QUARTERS_A_YEAR, link -> Math.min(clicks.applyAsLong(link) + 1, QUARTERS_A_YEAR));
    }

    /** A condition for the quarters that these times touch. */
    public static SqlText quartersOf(long from, long to) {
        return new SqlText("quarter BETWEEN ")
                .number(Math.max(0, Quarter.of(from)))
                .add(" AND ")
                .number(Quarter.of(Math.min(to, Quarter.END_OF_TIME) - 1));
    }

    private void add(Row row) {
        int last = quarters.size();
        quarters.add(row.getInteger(1));
        clicksBefore.add(clicksBefore.get(last) + row.getLong(2));
        rowsBefore.add(rowsBefore.get(last) + row.getLong(2) + row.getLong(3));
        checksumBefore.add(checksumBefore.get(last) ^ row.getLong(4));
    }

    /** How many of the counted quarters come before this one. */
    int indexOf(int quarter) {
        int found = Arrays.binarySearch(quarters.buffer, 0, quarters.size(), quarter);
        return found >= 0 ? found : -found - 1;
    }
}

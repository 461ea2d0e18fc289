package dev.shortline.stats.table;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Streams the clicks of many slices to their readers, in few statements and in no particular order, holding none of
 * them. The slices do not overlap, and are either of one group or of any links.
 */
public final class ClickScan {
    /** Work can be abandoned only between statements, so each is kept to a fraction of a second. */
    private static final long STATEMENT_ROWS = 200_000;

    private static final int STATEMENT_RANGES = 100;

    public record Reader(Slice slice, Consumer<StoredClick> read) {}

    private final Statements sql;
    private final Filter filter;
    private final List<Reader> readers;
    private final Scope scope;
    private Reader latest;

    private ClickScan(Statements sql, List<Reader> readers, Filter filter) {
        this.sql = sql;
        this.filter = filter;
        this.readers = readers;
        this.latest = readers.getFirst();
        this.scope = latest.slice.scope();
    }

    public static Uni<Void> run(Statements sql, List<Reader> readers, Filter filter) {
        List<Reader> sorted = readers.stream()
                .filter(reader -> reader.slice.from() < reader.slice.to())
                .sorted(Comparator.comparingLong(
                                (Reader reader) -> reader.slice.scope().id())
                        .thenComparingLong(reader -> reader.slice.from()))
                .toList();
        return sorted.isEmpty() ? Uni.createFrom().voidItem() : new ClickScan(sql, sorted, filter).run();
    }

    private Uni<Void> run() {
        List<Slice> pieces =
                joined().stream().flatMap(slice -> cut(slice).stream()).toList();
        return Steps.each(
                Steps.chunks(
                        pieces, STATEMENT_ROWS, piece -> Math.max(piece.rows(), STATEMENT_ROWS / STATEMENT_RANGES)),
                chunk -> locate(chunk).chain(this::read));
    }

    /** Neighbours are read together, so that a group's links are each visited once. */
    private List<Slice> joined() {
        List<Slice> joined = new ArrayList<>();
        for (Reader reader : readers) {
            Slice next = reader.slice;
            int last = joined.size() - 1;
            if (last >= 0
                    && joined.get(last).scope().equals(next.scope())
                    && joined.get(last).to() == next.from()) {
                joined.set(last, next.between(joined.get(last).from(), next.to()));
            } else {
                joined.add(next);
            }
        }
        return joined;
    }

    private static List<Slice> cut(Slice slice) {
        return Steps.chunks(slice.spans(1), STATEMENT_ROWS, Slice::rows).stream()
                .map(quarters -> slice.within(
                        quarters.getFirst().from(), quarters.getLast().to()))
                .toList();
    }

    private Uni<List<ClickRange>> locate(List<Slice> pieces) {
        List<ClickRange> ranges = pieces.stream()
                .map(piece -> new ClickRange(
                        scope.isGroup() ? List.of() : List.of(piece.scope().id()), piece.from(), piece.to()))
                .toList();
        return scope.isGroup()
                ? ClickRange.ofGroup(sql, scope.id(), ranges, filter)
                : Uni.createFrom().item(ranges);
    }

    private Uni<Void> read(List<ClickRange> ranges) {
        return Steps.each(
                Steps.chunks(
                        ranges, ClickRange.MOST_LINKS, range -> range.linkIds().size()),
                chunk -> sql.each(select(chunk), row -> deliver(StoredClick.read(row))));
    }

    private SqlText select(List<ClickRange> ranges) {
        SqlText select = new SqlText(StoredClick.SELECT);
        String separator = " WHERE (";
        for (ClickRange range : ranges) {
            select.add(separator).add(range.condition());
            separator = " OR ";
        }
        return select.add(")").add(filter.onClicks());
    }

    private void deliver(StoredClick click) {
        Reader reader = compare(latest, click.key()) == 0 ? latest : search(click.key());
        if (reader != null && filter.matches(click)) {
            latest = reader;
            reader.read.accept(click);
        }
    }

    private @Nullable Reader search(ClickKey click) {
        for (int low = 0, high = readers.size() - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int side = compare(readers.get(middle), click);
            if (side == 0) {
                return readers.get(middle);
            } else if (side < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return null;
    }

    /** Whether the reader's slice lies before the click, around it or after it. */
    private int compare(Reader reader, ClickKey click) {
        Slice slice = reader.slice;
        if (!scope.isGroup() && slice.scope().id() != click.linkId()) {
            return Long.compare(slice.scope().id(), click.linkId());
        }
        return slice.contains(click.time()) ? 0 : Long.compare(slice.from(), click.time());
    }
}

package dev.shortline.stats.summary;

import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.summary.SummaryTable.Contents;
import dev.shortline.stats.summary.SummaryTable.Stored;
import dev.shortline.stats.table.Counts;
import dev.shortline.stats.table.Slice;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Brings one scope's stored summaries in line with its counts, shortest spans first, so that each is made from those
 * below it. It needs no lock: a summary carries the checksum of whatever it was made from.
 */
public final class SummaryBuilder {
    /** The fewest clicks that any summary is stored for. */
    public static final int FEWEST_ROWS = 64;

    /** How long clicks are expected to be on their way. One that comes later costs its spans another build. */
    private static final long SETTLING = Duration.ofSeconds(3).toMillis();

    /** A running quarter is cut anew when it has grown by half, but by no fewer and no more clicks than these. */
    private static final int SHORTEST_TAIL = 1_000;

    private static final int LONGEST_TAIL = 10_000;
    private static final long STEP_ROWS = 200_000;

    private final Sql sql;
    private final Slice all;
    private final long settled;
    private final Pace pace;
    private final Set<Span> wanted = new HashSet<>();
    private long nextDue = Long.MAX_VALUE;

    /** Takes the scope's counts over all the time that is kept. */
    public SummaryBuilder(Sql sql, Slice all, long now, Pace pace) {
        this.sql = sql;
        this.all = all;
        this.settled = now - SETTLING;
        this.pace = pace;
    }

    /** Gives the time when a span that is still running will need its summary, if there is one. */
    public Uni<OptionalLong> build() {
        return pace.step(SummaryTable.contents(sql, all.scope()))
                .chain(this::buildMissing)
                .replaceWith(() -> nextDue == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(nextDue));
    }

    private Uni<Void> buildMissing(Map<Span, Contents> stored) {
        List<List<Slice>> steps = new ArrayList<>();
        for (Level level : Level.values()) {
            List<Slice> missing = level.busySpans(all, Detail.AUDIENCE).stream()
                    .filter(span -> all.contains(span.from()))
                    .filter(span -> needsBuilding(level, span, stored.get(Span.of(span))))
                    .toList();
            for (Detail detail : Detail.values()) {
                steps.addAll(Steps.chunks(
                        missing.stream()
                                .filter(span -> Level.detailFor(span) == detail)
                                .toList(),
                        STEP_ROWS,
                        span -> Math.max(span.rows(), STEP_ROWS / Audiences.SLICES_AT_ONCE)));
            }
        }
        List<Span> useless =
                stored.keySet().stream().filter(span -> !wanted.contains(span)).toList();
        return SummaryTable.delete(sql, useless).chain(() -> Steps.each(steps, spans -> pace.step(store(spans))));
    }

    /** Of the spans that are still running, only the quarter gets a summary, cut anew now and then. */
    private boolean needsBuilding(Level level, Slice span, @Nullable Contents stored) {
        wanted.add(Span.of(span));
        if (stored != null && stored.checksum() == span.checksum()) {
            return false;
        }
        if (span.to() <= settled) {
            return true;
        }
        boolean cutAnew = level == Level.QUARTER && span.from() < settled && hasOutgrown(span, stored);
        nextDue = Math.min(nextDue, (cutAnew ? settled + SETTLING : span.to()) + SETTLING);
        return cutAnew;
    }

    private static boolean hasOutgrown(Slice span, @Nullable Contents stored) {
        long head = stored == null ? 0 : stored.rows();
        return Math.abs(span.rows() - head) >= Math.clamp(head / 2, SHORTEST_TAIL, LONGEST_TAIL);
    }

    private Uni<Void> store(List<Slice> spans) {
        return sql.snapshot(snapshot -> summarise(snapshot, spans))
                .chain(summaries -> SummaryTable.write(sql, summaries));
    }

    /** Counts are read again, since the assembly proves stored summaries against its own snapshot. */
    private Uni<List<Stored>> summarise(Statements snapshot, List<Slice> spans) {
        return Counts.load(
                        snapshot,
                        all.scope(),
                        spans.getFirst().from(),
                        spans.getLast().to())
                .map(fresh -> spans.stream()
                        .map(span -> fresh.between(span.from(), cut(span)))
                        .toList())
                .chain(slices -> Assembly.of(snapshot, slices, Level.detailFor(spans.getFirst())))
                .map(summaries -> IntStream.range(0, spans.size())
                        .mapToObj(i -> new Stored(
                                Span.of(spans.get(i)),
                                cut(spans.get(i)),
                                summaries.get(i).pack()))
                        .toList());
    }

    private long cut(Slice span) {
        return Math.min(span.to(), settled);
    }
}

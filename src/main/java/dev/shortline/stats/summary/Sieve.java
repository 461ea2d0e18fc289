package dev.shortline.stats.summary;

import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.table.Counts;
import dev.shortline.stats.table.Filter;
import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.Scope;
import dev.shortline.stats.table.Slice;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Goes back in time past the spans whose stored summaries prove that no click there passes a filter. A span that proves
 * nothing is tried again in its shorter parts. As in an {@link Assembly}, a summary counts only with the counts' checksum.
 */
public final class Sieve {
    private static final Level LONGEST = Level.LONGEST_FIRST.getFirst();

    private final Statements snapshot;
    private final Scope scope;
    private final Filter filter;
    private final LongPredicate goesOn;
    private long reached;

    private Sieve(Statements snapshot, Scope scope, Filter filter, long end, LongPredicate goesOn) {
        this.snapshot = snapshot;
        this.scope = scope;
        this.filter = filter;
        this.goesOn = goesOn;
        this.reached = end;
    }

    /**
     * A time from which no click passes up to the end. That is the end itself if nothing can be ruled out.
     *
     * @param goesOn whether to look further back than the time that it is given
     */
    public static Uni<Long> noneSince(Statements snapshot, Scope scope, Filter filter, long end, LongPredicate goesOn) {
        // Breakdowns say nothing of bots.
        if (filter.withBots() || filter.keys().isEmpty()) {
            return Uni.createFrom().item(end);
        }
        Sieve sieve = new Sieve(snapshot, scope, filter, end, goesOn);
        return Steps.whileMore(sieve::passLongest).replaceWith(() -> sieve.reached);
    }

    private Uni<Boolean> passLongest() {
        long length = LONGEST.quarters * Quarter.MILLIS;
        long from = Math.floorDiv(reached - 1, length) * length;
        return Counts.load(snapshot, scope, from, from + length).chain(span -> pass(span, LONGEST));
    }

    /** Tells whether it got to the start of the span. */
    private Uni<Boolean> pass(Slice span, Level level) {
        if (Level.detailFor(span) != Detail.BREAKDOWNS || !goesOn.test(reached)) {
            return Uni.createFrom().item(false);
        }
        return isRuledOut(span)
                .chain(ruledOut -> ruledOut ? Uni.createFrom().item(true) : passParts(span, level.shorter))
                .invoke(passed -> reached = passed ? span.from() : reached);
    }

    private Uni<Boolean> passParts(Slice span, @Nullable Level level) {
        if (level == null) {
            return Uni.createFrom().item(false);
        }
        List<Slice> parts = span.within(span.from(), reached).spans(level.quarters);
        Uni<Boolean> all = Uni.createFrom().item(true);
        for (Slice part : parts.reversed()) {
            all = all.chain(
                    passed -> passed ? pass(part, level) : Uni.createFrom().item(false));
        }
        return all;
    }

    private Uni<Boolean> isRuledOut(Slice span) {
        Summary summary = new Summary(Detail.BREAKDOWNS);
        return SummaryTable.read(
                        snapshot, List.of(Span.of(span)), Detail.BREAKDOWNS, stored -> summary.add(stored.summary()))
                .replaceWith(() -> summary.checksum() == span.checksum() && summary.lacksAny(filter.keys()));
    }
}

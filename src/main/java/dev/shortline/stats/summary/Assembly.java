package dev.shortline.stats.summary;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.summary.SummaryTable.Stored;
import dev.shortline.stats.table.ClickScan;
import dev.shortline.stats.table.Filter;
import dev.shortline.stats.table.Slice;
import dev.shortline.stats.table.StoredClick;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Puts together the summary of each of some slices: from the longest stored summaries that fit, then from shorter ones,
 * and from clicks for what is left.
 *
 * <p>A stored summary is used only if its checksum is that of the counts, which proves that it was made from the same
 * clicks. Late clicks, moves and erasures therefore need not tell anybody. A quarter that has gone on since its summary
 * was cut is proved the same way, by adding the clicks since the cut.
 *
 * <p>The slices' counts must come from the snapshot that this reads in.
 */
public final class Assembly {
    /** A part of a slice that is not yet in its summary. */
    private record Gap(Slice slice, Summary summary) {}

    private final Statements snapshot;
    private final Detail detail;
    private final long mostFolded;
    private final List<Tail> tails = new ArrayList<>();
    private final Set<Span> filled = new HashSet<>();
    private List<Gap> gaps;

    private Assembly(Statements snapshot, Detail detail, long mostFolded, List<Gap> gaps) {
        this.snapshot = snapshot;
        this.detail = detail;
        this.mostFolded = mostFolded;
        this.gaps = gaps;
    }

    /** The slices do not overlap, and are either of one group or of any links. */
    public static Uni<List<Summary>> of(Statements snapshot, List<Slice> slices, Detail detail) {
        return of(snapshot, slices, detail, Long.MAX_VALUE);
    }

    /** A slice that would need more clicks folded than allowed gets only what is stored for it. */
    static Uni<List<Summary>> of(Statements snapshot, List<Slice> slices, Detail detail, long mostFolded) {
        List<Gap> whole = slices.stream()
                .map(slice -> new Gap(slice, new Summary(detail)))
                .toList();
        Assembly assembly = new Assembly(snapshot, detail, mostFolded, whole);
        return Steps.each(Level.LONGEST_FIRST, assembly::takeStored)
                .chain(assembly::takeTails)
                .chain(assembly::foldTheRest)
                .replaceWith(whole.stream().map(Gap::summary).toList());
    }

    private Uni<Void> takeStored(Level level) {
        Map<Span, Gap> wanted = new LinkedHashMap<>();
        for (Gap gap : gaps) {
            for (Slice span : level.busySpans(gap.slice, detail)) {
                if (gap.slice.contains(span.from()) && (span.to() <= gap.slice.to() || level == Level.QUARTER)) {
                    wanted.put(Span.of(span), new Gap(gap.slice.within(span.from(), span.to()), gap.summary));
                }
            }
        }
        return SummaryTable.read(snapshot, wanted.keySet(), detail, stored -> take(stored, wanted))
                .invoke(() -> closeGaps(level));
    }

    private void take(Stored stored, Map<Span, Gap> wanted) {
        Gap part = wanted.get(stored.span());
        if (part == null) {
            return;
        }
        if (part.slice.isWhole() && part.slice.checksum() == stored.summary().checksum()) {
            part.summary.add(stored.summary());
            filled.add(stored.span());
        } else if (stored.cut() < stored.span().end() && stored.cut() <= part.slice.to()) {
            tails.add(new Tail(stored, part));
        }
    }

    private Uni<Void> takeTails() {
        List<ClickScan.Reader> readers = new ArrayList<>();
        for (Tail tail : tails) {
            if (tail.rows() <= mostFolded) {
                readers.add(tail.reader());
            } else {
                tail.accept();
            }
        }
        return ClickScan.run(snapshot, readers, Filter.NONE)
                .invoke(() -> tails.stream().filter(Tail::addsUp).forEach(Tail::accept))
                .invoke(() -> closeGaps(Level.QUARTER));
    }

    private Uni<Void> foldTheRest() {
        Map<Summary, Long> rows = gaps.stream().collect(groupingBy(Gap::summary, summingLong(gap -> gap.slice.rows())));
        List<ClickScan.Reader> readers = gaps.stream()
                .filter(gap -> rows.getOrDefault(gap.summary, 0L) <= mostFolded)
                .map(gap -> new ClickScan.Reader(gap.slice, gap.summary::add))
                .toList();
        return ClickScan.run(snapshot, readers, Filter.NONE);
    }

    private void closeGaps(Level level) {
        if (filled.isEmpty()) {
            return;
        }
        List<Gap> left = new ArrayList<>();
        for (Gap gap : gaps) {
            long from = gap.slice.from();
            for (Slice span : level.busySpans(gap.slice, detail)) {
                if (gap.slice.contains(span.from()) && filled.contains(Span.of(span))) {
                    left.add(new Gap(gap.slice.between(from, span.from()), gap.summary));
                    from = span.to();
                }
            }
            left.add(new Gap(gap.slice.between(from, gap.slice.to()), gap.summary));
        }
        gaps = left.stream().filter(gap -> gap.slice.from() < gap.slice.to()).toList();
        filled.clear();
    }

    /** The clicks of a quarter since its stored summary was cut. */
    private final class Tail {
        private final Stored head;
        private final Gap part;
        private final Summary wanted = new Summary(detail);
        private long checksum;
        private boolean accepted;

        Tail(Stored head, Gap part) {
            this.head = head;
            this.part = part;
        }

        long rows() {
            return part.slice.rows() - head.summary().clicks() - head.summary().bots();
        }

        ClickScan.Reader reader() {
            return new ClickScan.Reader(
                    part.slice.between(head.cut(), head.span().end()), this::add);
        }

        /** Clicks beyond the wanted part still count towards the proof. */
        private void add(StoredClick click) {
            checksum ^= click.key().id();
            if (part.slice.contains(click.key().time())) {
                wanted.add(click);
            }
        }

        boolean addsUp() {
            return !accepted && (head.summary().checksum() ^ checksum) == part.slice.checksum();
        }

        void accept() {
            part.summary.add(head.summary());
            part.summary.add(wanted);
            filled.add(head.span());
            accepted = true;
        }
    }
}

package dev.shortline.stats.report;

import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.summary.Assembly;
import dev.shortline.stats.summary.Audiences;
import dev.shortline.stats.summary.Detail;
import dev.shortline.stats.summary.Summary;
import dev.shortline.stats.summary.Totals;
import dev.shortline.stats.table.ClickScan;
import dev.shortline.stats.table.Filter;
import dev.shortline.stats.table.Slice;
import dev.shortline.stats.table.StoredClick;
import io.smallrye.mutiny.Uni;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The numbers of a report, before keys have names. There are two ways to them, with and without a filter. */
record Findings(Summary whole, List<Totals> series, Totals previous, WeekClock clock) {

    /** The times that a report is about. */
    record Outline(Slice whole, List<Slice> buckets, Slice previous, ZoneId zone) {}

    /** From stored summaries and counts. */
    static Uni<Findings> assembled(Statements snapshot, Outline outline, Audiences audiences) {
        Uni<Summary> whole =
                Assembly.of(snapshot, List.of(outline.whole), Detail.BREAKDOWNS).map(all -> all.getFirst());
        Uni<List<Totals>> series = audiences.of(snapshot, outline.buckets);
        Uni<Totals> previous = audiences.of(snapshot, List.of(outline.previous)).map(all -> all.getFirst());
        return Uni.combine()
                .all()
                .unis(whole, series, previous, clock(snapshot, outline, audiences))
                .usingConcurrencyOf(1)
                .with(Findings::new);
    }

    /** From the clicks themselves, in one pass. */
    static Uni<Findings> folded(Statements snapshot, Outline outline, Filter filter) {
        Summary whole = new Summary(Detail.BREAKDOWNS);
        WeekClock clock = new WeekClock(outline.zone);
        Consumer<StoredClick> count = click -> {
            whole.add(click);
            clock.add(click.key().time(), click.isBot() ? 0 : 1);
        };
        List<List<Slice>> chunks = Steps.chunks(outline.buckets, Audiences.SLICES_AT_ONCE, bucket -> 1);
        return Steps.flatMap(chunks, buckets -> fold(snapshot, buckets, filter, count))
                .chain(series -> fold(snapshot, List.of(outline.previous), filter, click -> {})
                        .map(previous -> new Findings(whole, series, previous.getFirst(), clock)));
    }

    private static Uni<List<Totals>> fold(
            Statements snapshot, List<Slice> slices, Filter filter, Consumer<StoredClick> also) {
        List<Summary> summaries = new ArrayList<>();
        List<ClickScan.Reader> readers = new ArrayList<>();
        for (Slice slice : slices) {
            Summary summary = new Summary(Detail.AUDIENCE);
            summaries.add(summary);
            readers.add(new ClickScan.Reader(slice, also.andThen(summary::add)));
        }
        return ClickScan.run(snapshot, readers, filter)
                .replaceWith(() -> summaries.stream().map(Summary::totals).toList());
    }

    /** Counts serve for whole quarters. A range between two instants may also hold part of one at each end. */
    private static Uni<WeekClock> clock(Statements snapshot, Outline outline, Audiences audiences) {
        WeekClock clock = new WeekClock(outline.zone);
        List<Slice> parts = new ArrayList<>();
        for (Slice quarter : outline.whole.spans(1)) {
            Slice inRange = outline.whole.within(quarter.from(), quarter.to());
            if (inRange.isWhole()) {
                clock.add(inRange.from(), inRange.clicks());
            } else {
                parts.add(inRange);
            }
        }
        return audiences.of(snapshot, parts).map(totals -> {
            for (int i = 0; i < parts.size(); i++) {
                clock.add(parts.get(i).from(), totals.get(i).clicks());
            }
            return clock;
        });
    }
}

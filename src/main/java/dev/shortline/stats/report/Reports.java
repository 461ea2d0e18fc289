package dev.shortline.stats.report;

import dev.shortline.platform.Ids;
import dev.shortline.platform.sql.Statements;
import dev.shortline.stats.Retention;
import dev.shortline.stats.report.Findings.Outline;
import dev.shortline.stats.summary.Audiences;
import dev.shortline.stats.summary.Totals;
import dev.shortline.stats.table.Counts;
import dev.shortline.stats.table.Dimension;
import dev.shortline.stats.table.Filter;
import dev.shortline.stats.table.Slice;
import dev.shortline.stats.table.Terms;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Answers a query with a report, read in one snapshot so that all its parts add up to the same total. */
@Singleton
final class Reports {
    private final ReportPool pool;
    private final Audiences audiences;
    private final Terms terms;
    private final Retention retention;

    Reports(ReportPool pool, Audiences audiences, Terms terms, Retention retention) {
        this.pool = pool;
        this.audiences = audiences;
        this.terms = terms;
        this.retention = retention;
    }

    Uni<Report> report(ClickQuery query, Interval interval, int top) {
        List<Range> buckets = query.range().buckets(interval);
        return pool.read(snapshot -> narrowest(snapshot, query)
                .chain(same -> outline(snapshot, same, buckets).chain(outline -> find(snapshot, same, outline)))
                .chain(findings -> breakdowns(snapshot, query, findings, top)
                        .map(breakdowns ->
                                report(query, interval, series(interval, buckets, findings), findings, breakdowns))));
    }

    /** A group's clicks filtered to one of its links are that link's, which has summaries of its own. */
    private static Uni<ClickQuery> narrowest(Statements snapshot, ClickQuery query) {
        OptionalLong link = Ids.parse(query.filters().getOrDefault(Dimension.LINK, ""));
        if (link.isEmpty() || !query.scope().isGroup()) {
            return Uni.createFrom().item(query);
        }
        return snapshot.run(
                        "SELECT 1 FROM link_totals WHERE link_id = ? AND group_id = ?",
                        link.getAsLong(),
                        query.scope().id())
                .map(found -> found.size() == 0 ? query : query.ofLink(link.getAsLong()));
    }

    private Uni<Outline> outline(Statements snapshot, ClickQuery query, List<Range> buckets) {
        Range range = query.range();
        long from = Math.max(range.previous().fromMillis(), retention.oldestKept());
        return Counts.load(snapshot, query.scope(), from, range.toMillis())
                .map(kept -> new Outline(
                        slice(kept, range),
                        buckets.stream().map(bucket -> slice(kept, bucket)).toList(),
                        slice(kept, range.previous()),
                        query.zone()));
    }

    private Uni<Findings> find(Statements snapshot, ClickQuery query, Outline outline) {
        return query.filters().isEmpty()
                ? Findings.assembled(snapshot, outline, audiences)
                : Filter.resolve(snapshot, terms, query.filters(), true)
                        .chain(filter -> Findings.folded(snapshot, outline, filter));
    }

    private Uni<Report.Breakdowns> breakdowns(Statements snapshot, ClickQuery query, Findings findings, int top) {
        Ranked ranked = new Ranked(findings.whole(), top);
        return Labels.load(snapshot, terms, ranked::keys)
                .map(labels -> ranked.named(labels, query.scope().isGroup()));
    }

    private static Slice slice(Slice kept, Range range) {
        return kept.within(range.fromMillis(), range.toMillis());
    }

    private static List<Report.Point> series(Interval interval, List<Range> buckets, Findings findings) {
        return IntStream.range(0, buckets.size())
                .mapToObj(i -> {
                    Totals totals = findings.series().get(i);
                    return new Report.Point(
                            interval.start(buckets.get(i).from()).toOffsetDateTime(),
                            totals.clicks(),
                            totals.visitors(),
                            totals.ips());
                })
                .toList();
    }

    private static Report report(
            ClickQuery query,
            Interval interval,
            List<Report.Point> series,
            Findings findings,
            Report.Breakdowns breakdowns) {
        return new Report(
                query.range().from().toOffsetDateTime(),
                query.range().to().toOffsetDateTime(),
                query.zone().getId(),
                interval.parameter(),
                findings.whole().totals(),
                findings.previous(),
                series,
                findings.clock().hours(),
                findings.clock().weekdays(),
                breakdowns);
    }
}

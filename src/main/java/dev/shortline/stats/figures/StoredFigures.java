package dev.shortline.stats.figures;

import static java.util.stream.Collectors.groupingBy;

import dev.shortline.link.Figures.Counts;
import dev.shortline.link.LinkRanking;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps {@code link_figures}, which lists are sorted by. */
@Singleton
public final class StoredFigures implements LinkRanking {
    private record Subject(long linkId, long groupId, long version, long clicks, ZoneId zone) {}

    private record Measured(Subject link, Counts total, Counts today, long midnight) {}

    private final Measures measures;

    StoredFigures(Measures measures) {
        this.measures = measures;
    }

    @Override
    public SqlText table(Figure by) {
        return new SqlText("""
                (SELECT link_id, group_id, %1$s AS figure FROM link_figures FORCE INDEX (PRIMARY, by_%1$s)
                WHERE %1$s > 0)""".formatted(by.name().toLowerCase(Locale.ROOT)));
    }

    /** Gives, for each link that was clicked today, the midnight at which its figures run out. */
    public Uni<Map<Long, Long>> refresh(Sql sql, List<Long> linkIds) {
        SqlText select = new SqlText("""
                        SELECT t.link_id, t.group_id, t.version, t.clicks + t.earlier, a.time_zone
                        FROM link_totals t JOIN link_groups g ON g.id = t.group_id JOIN accounts a ON a.id = g.owner_id
                        WHERE t.link_id IN""").list(linkIds).add(" ORDER BY t.link_id");
        return sql.snapshot(snapshot ->
                        snapshot.list(StoredFigures::subject, select).chain(links -> measure(snapshot, links)))
                .call(measured -> Steps.inChunks(measured, linkIds.size(), all -> write(sql, all)))
                .map(StoredFigures::expiries);
    }

    private Uni<List<Measured>> measure(Statements snapshot, List<Subject> links) {
        return measures.ever(snapshot, ids(links), Long.MAX_VALUE)
                .chain(totals -> Steps.flatMap(
                        links.stream().collect(groupingBy(Subject::zone)).values(),
                        sameZone -> withToday(snapshot, sameZone, totals)));
    }

    private Uni<List<Measured>> withToday(Statements snapshot, List<Subject> links, Map<Long, Counts> totals) {
        ZoneId zone = links.getFirst().zone;
        LocalDate today = measures.today(zone);
        long midnight = Measures.start(today.plusDays(1), zone);
        return measures.on(today, zone, snapshot, ids(links), Long.MAX_VALUE)
                .map(todays -> links.stream()
                        .map(link -> new Measured(
                                link,
                                totals.getOrDefault(link.linkId, Counts.NONE),
                                todays.getOrDefault(link.linkId, Counts.NONE),
                                midnight))
                        .toList());
    }

    private static Uni<?> write(Sql sql, List<Measured> measured) {
        return sql.atomically(new SqlText("""
                        REPLACE INTO link_figures (link_id, group_id, version,
                            total_clicks, total_visitors, total_ips, today_clicks, today_visitors, today_ips) VALUES""").rows(measured, StoredFigures::columns));
    }

    private static @Nullable Object[] columns(Measured row) {
        return SqlText.row(
                row.link.linkId,
                row.link.groupId,
                row.link.version,
                row.link.clicks,
                row.total.visitors(),
                row.total.ips(),
                row.today.clicks(),
                row.today.visitors(),
                row.today.ips());
    }

    private static Map<Long, Long> expiries(List<Measured> measured) {
        Map<Long, Long> expiries = new HashMap<>();
        measured.stream()
                .filter(row -> row.today.clicks() > 0)
                .forEach(row -> expiries.put(row.link.linkId, row.midnight));
        return expiries;
    }

    private static List<Long> ids(List<Subject> links) {
        return links.stream().map(Subject::linkId).toList();
    }

    private static Subject subject(Row row) {
        return new Subject(row.getLong(0), row.getLong(1), row.getLong(2), row.getLong(3), ZoneId.of(row.getString(4)));
    }
}

package dev.shortline.stats.figures;

import dev.shortline.link.Figures;
import dev.shortline.link.Figures.Counts;
import dev.shortline.link.LinkFigures;
import dev.shortline.platform.SideLoop;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The {@code total} and {@code today} of links. Clicks are always current. So are visitors and addresses, unless that
 * would take folding more clicks than a request can afford: then they are as the background work last left them.
 */
@Singleton
final class LiveFigures implements LinkFigures {
    private static final int FOLDED_PER_REQUEST = 200_000;
    private static final int LEAST_FOLDED_PER_LINK = 2_500;
    private static final int MOST_FOLDED_PER_LINK = 20_000;

    private record Known(long linkId, long counted, long earlier, boolean current, long visitors, long ips) {}

    private final Sql sql;
    private final SideLoop loop;
    private final Measures measures;

    LiveFigures(Pools pools, SideLoop loop, Measures measures) {
        this.sql = pools.open("figures", 4, Duration.ofSeconds(10));
        this.loop = loop;
        this.measures = measures;
    }

    @Override
    public Uni<Map<Long, Figures>> of(Collection<Long> linkIds, ZoneId zone) {
        SqlText select = new SqlText("""
                        SELECT link_id, t.clicks, t.earlier, COALESCE(f.version = t.version, 0),
                            COALESCE(f.total_visitors, 0), COALESCE(f.total_ips, 0)
                        FROM link_totals t LEFT JOIN link_figures f USING (link_id) WHERE link_id IN""").list(linkIds);
        return loop.run(sql.snapshot(
                snapshot -> snapshot.list(LiveFigures::known, select).chain(links -> complete(snapshot, links, zone))));
    }

    private Uni<Map<Long, Figures>> complete(Statements snapshot, List<Known> links, ZoneId zone) {
        long share = FOLDED_PER_REQUEST / Math.max(1, links.size());
        long mostFolded = Math.clamp(share, LEAST_FOLDED_PER_LINK, MOST_FOLDED_PER_LINK);
        List<Long> recounted = ids(links, link -> !link.current && link.counted <= mostFolded);
        return measures.ever(snapshot, recounted, mostFolded)
                .chain(totals -> measures.on(measures.today(zone), zone, snapshot, ids(links, link -> true), mostFolded)
                        .map(todays -> figures(links, totals, todays)));
    }

    private static Map<Long, Figures> figures(List<Known> links, Map<Long, Counts> totals, Map<Long, Counts> todays) {
        Map<Long, Figures> figures = new HashMap<>();
        for (Known link : links) {
            Counts today = todays.getOrDefault(link.linkId, Counts.NONE);
            Counts ever = totals.getOrDefault(link.linkId, new Counts(link.counted, link.visitors, link.ips));
            Counts total = new Counts(
                    link.counted + link.earlier,
                    Math.max(ever.visitors(), today.visitors()),
                    Math.max(ever.ips(), today.ips()));
            figures.put(link.linkId, new Figures(total, today));
        }
        return figures;
    }

    private static List<Long> ids(List<Known> links, Predicate<Known> wanted) {
        return links.stream()
                .filter(link -> link.counted > 0 && wanted.test(link))
                .map(Known::linkId)
                .toList();
    }

    private static Known known(Row row) {
        return new Known(
                row.getLong(0), row.getLong(1), row.getLong(2), row.getLong(3) == 1, row.getLong(4), row.getLong(5));
    }
}

package dev.shortline.stats.figures;

import dev.shortline.link.Figures;
import dev.shortline.platform.sql.Statements;
import dev.shortline.stats.Retention;
import dev.shortline.stats.summary.Audiences;
import dev.shortline.stats.summary.Totals;
import dev.shortline.stats.table.Counts;
import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.Scope;
import dev.shortline.stats.table.Slice;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts the clicks, visitors and addresses of many links at once. Both answers are by link id. */
@Singleton
final class Measures {
    private final Audiences audiences;
    private final Retention retention;
    private final Clock clock;

    Measures(Audiences audiences, Retention retention, Clock clock) {
        this.audiences = audiences;
        this.retention = retention;
        this.clock = clock;
    }

    Uni<Map<Long, Figures.Counts>> ever(Statements snapshot, List<Long> linkIds, long mostFolded) {
        return measure(snapshot, linkIds, retention.oldestKept(), Quarter.END_OF_TIME, mostFolded);
    }

    Uni<Map<Long, Figures.Counts>> on(
            LocalDate day, ZoneId zone, Statements snapshot, List<Long> linkIds, long mostFolded) {
        return measure(snapshot, linkIds, start(day, zone), start(day.plusDays(1), zone), mostFolded);
    }

    LocalDate today(ZoneId zone) {
        return LocalDate.ofInstant(clock.instant(), zone);
    }

    static long start(LocalDate day, ZoneId zone) {
        return day.atStartOfDay(zone).toInstant().toEpochMilli();
    }

    private Uni<Map<Long, Figures.Counts>> measure(
            Statements snapshot, List<Long> linkIds, long from, long to, long mostFolded) {
        if (linkIds.isEmpty()) {
            return Uni.createFrom().item(Map.of());
        }
        return Counts.load(snapshot, Scope.Kind.LINK, linkIds, from, to)
                .chain(slices -> audiences.of(snapshot, slices, mostFolded).map(totals -> byLink(slices, totals)));
    }

    /** Clicks are taken from the counts, which are exact even where too much was left to fold. */
    private static Map<Long, Figures.Counts> byLink(List<Slice> slices, List<Totals> totals) {
        Map<Long, Figures.Counts> byLink = new HashMap<>();
        for (int i = 0; i < slices.size(); i++) {
            Slice slice = slices.get(i);
            byLink.put(
                    slice.scope().id(),
                    new Figures.Counts(
                            slice.clicks(),
                            totals.get(i).visitors(),
                            totals.get(i).ips()));
        }
        return byLink;
    }
}

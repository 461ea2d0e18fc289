package dev.shortline.transfer;

import dev.shortline.account.Caller;
import dev.shortline.link.ShortUrls;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.stats.report.ClickLog;
import dev.shortline.stats.report.LoggedClick;
import dev.shortline.stats.report.Selection;
import dev.shortline.stats.table.Scope;
import dev.shortline.transfer.Export.Column;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The click log, with each link's domain, without which a code names no link. */
@Singleton
final class ClickExporter {
    private record Line(LoggedClick click, String domain) {}

    private static final List<Column<Line>> COLUMNS = List.of(
            new Column<>("id", line -> line.click.id()),
            new Column<>("time", line -> line.click.time()),
            new Column<>("linkId", line -> line.click.linkId()),
            new Column<>("domain", Line::domain),
            new Column<>("code", line -> line.click.code()),
            new Column<>("bot", line -> line.click.bot()),
            new Column<>("visitor", line -> line.click.visitor()),
            new Column<>("visit", line -> line.click.visit()),
            new Column<>("source", line -> line.click.source()),
            new Column<>("ip", line -> line.click.ip()),
            new Column<>("country", line -> line.click.country()),
            new Column<>("region", line -> line.click.region()),
            new Column<>("city", line -> line.click.city()),
            new Column<>("network", line -> line.click.network()),
            new Column<>("browser", line -> line.click.browser()),
            new Column<>("os", line -> line.click.os()),
            new Column<>("device", line -> line.click.device()),
            new Column<>("referrer", line -> line.click.referrer()),
            new Column<>("language", line -> line.click.language()),
            new Column<>("destination", line -> line.click.destination()));

    private final ClickLog log;
    private final Sql sql;
    private final ShortUrls shortUrls;

    ClickExporter(ClickLog log, Sql sql, ShortUrls shortUrls) {
        this.log = log;
        this.sql = sql;
        this.shortUrls = shortUrls;
    }

    /** One scope after another, each newest first. */
    Export<?> of(Caller caller, List<Scope> scopes, Selection selection, boolean withBots) {
        List<Multi<List<LoggedClick>>> logs = scopes.stream()
                .map(scope -> log.stream(scope, selection, caller.zone(), withBots))
                .toList();
        return new Export<>(
                "clicks",
                COLUMNS,
                Multi.createBy().concatenating().streams(logs).onItem().transformToUniAndConcatenate(this::lines));
    }

    private Uni<Stream<Line>> lines(List<LoggedClick> clicks) {
        Map<String, String> hosts = new HashMap<>();
        List<Long> linkIds = clicks.stream()
                .map(LoggedClick::linkId)
                .distinct()
                .map(Long::valueOf)
                .toList();
        return sql.each(
                        new SqlText("SELECT id, domain FROM links WHERE domain <> '' AND id IN ").list(linkIds),
                        row -> hosts.put(row.getLong(0).toString(), row.getString(1)))
                .replaceWith(clicks.stream()
                        .map(click -> new Line(click, shortUrls.host(hosts.getOrDefault(click.linkId(), "")))));
    }
}

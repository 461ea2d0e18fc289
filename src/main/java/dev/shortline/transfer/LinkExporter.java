package dev.shortline.transfer;

import dev.shortline.account.Caller;
import dev.shortline.link.Link;
import dev.shortline.link.LinkDraft;
import dev.shortline.link.LinkViews;
import dev.shortline.link.ShortUrls;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.transfer.Export.Column;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links with all that an import needs to make them again, under the API's names. */
@Singleton
final class LinkExporter {
    private static final String SELECT_FACTS = """
            SELECT l.id, g.name, COALESCE(t.clicks + t.earlier, 0), COALESCE(c.used, 0)
            FROM links l JOIN link_groups g ON g.id = l.group_id
                LEFT JOIN link_totals t ON t.link_id = l.id LEFT JOIN link_caps c ON c.link_id = l.id
            WHERE l.id IN""";

    private record Facts(String group, long clicks, long usedClicks) {}

    private record Line(Link link, LinkDraft fields, Facts facts) {}

    private final Sql sql;
    private final LinkViews views;
    private final ShortUrls shortUrls;

    LinkExporter(Sql sql, LinkViews views, ShortUrls shortUrls) {
        this.sql = sql;
        this.views = views;
        this.shortUrls = shortUrls;
    }

    Export<?> of(Caller caller, Multi<List<Link>> links) {
        return new Export<>("links", columns(caller), links.onItem().transformToUniAndConcatenate(this::lines));
    }

    /** Rules come last, since only the last column may outgrow a spreadsheet's cell. */
    private List<Column<Line>> columns(Caller caller) {
        return List.of(
                new Column<>("id", line -> Long.toString(line.link.id())),
                new Column<>("shortUrl", line -> shortUrls.of(line.link.names())),
                new Column<>("url", line -> line.fields.url()),
                new Column<>("title", line -> line.fields.title()),
                new Column<>("tags", line -> line.fields.tags()),
                new Column<>("group", line -> line.facts.group()),
                new Column<>("clicks", line -> line.facts.clicks()),
                new Column<>("createdAt", line -> line.link.createdAt()),
                new Column<>("domain", line -> shortUrls.host(line.link.names().domain())),
                new Column<>("code", line -> line.fields.code()),
                new Column<>("aliases", line -> line.fields.aliases()),
                new Column<>("notes", line -> line.fields.notes()),
                new Column<>("iconUrl", line -> line.fields.iconUrl()),
                new Column<>("enabled", line -> isEnabled(line.link)),
                new Column<>("startsAt", line -> line.fields.startsAt()),
                new Column<>("expiresAt", line -> line.fields.expiresAt()),
                new Column<>("maxClicks", line -> line.fields.maxClicks()),
                new Column<>("usedClicks", line -> line.fields.maxClicks() == null ? null : line.facts.usedClicks()),
                new Column<>("fallbackUrl", line -> line.fields.fallbackUrl()),
                new Column<>("hasPassword", line -> line.link.routing().passwordHash() != null),
                new Column<>("passwordHash", line -> passwordHash(caller, line.link)),
                new Column<>("forwardQuery", line -> line.fields.forwardQuery()),
                new Column<>("redirectStatus", line -> line.fields.redirectStatus()),
                new Column<>("monitored", line -> line.fields.monitored()),
                new Column<>("socialCard", line -> line.fields.socialCard()),
                new Column<>("rules", line -> line.fields.rules()));
    }

    /** An import must not bring back to life what was recycled or taken down. */
    private static boolean isEnabled(Link link) {
        return !link.routing().disabled() && !link.recycled() && !link.takenDown();
    }

    /** A hash can be guessed at without limit, so only the link's owner gets it. */
    private static @Nullable String passwordHash(Caller caller, Link link) {
        return link.ownerId() == caller.accountId() && !caller.readOnly()
                ? link.routing().passwordHash()
                : null;
    }

    /** A link that was purged meanwhile has no facts, and is left out. */
    private Uni<Stream<Line>> lines(List<Link> links) {
        Map<Long, Facts> facts = new HashMap<>();
        SqlText select =
                new SqlText(SELECT_FACTS).list(links.stream().map(Link::id).toList());
        return sql.each(select, row -> facts.put(row.getLong(0), facts(row)))
                .replaceWith(links.stream()
                        .flatMap(link -> Stream.ofNullable(facts.get(link.id()))
                                .map(known -> new Line(link, views.draft(link), known))));
    }

    private static Facts facts(Row row) {
        return new Facts(row.getString(1), row.getLong(2), row.getLong(3));
    }
}

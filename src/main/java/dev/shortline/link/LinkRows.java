package dev.shortline.link;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Utc;
import io.vertx.core.json.Json;
import io.vertx.sqlclient.Row;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A link as a row of {@code links}, in both directions. */
public final class LinkRows {
    /** In the order of {@link #values}. */
    static final String COLUMNS = """
            id, group_id, owner_id, domain, code, aliases, title, notes, icon_url, tags, url, redirect_status, enabled,
            starts_at, expires_at, max_clicks, fallback_url, password_hash, forward_query, rules, social_card,
            monitored, recycled, taken_down, version, created_by, created_at, updated_at, search_text""";

    private static final List<String> NAMES = List.of(COLUMNS.split(",\\s+"));

    /** As the table declares them. */
    static final Map<String, ?> DEFAULTS = Map.of(
            "domain", "",
            "redirect_status", 302,
            "enabled", true,
            "forward_query", false,
            "monitored", false,
            "recycled", false,
            "taken_down", false,
            "version", 1);

    private static final String OVERWRITE = NAMES.stream()
            .skip(1)
            .map(column -> column + " = VALUES(" + column + ")")
            .collect(Collectors.joining(", ", " ON DUPLICATE KEY UPDATE ", ""));

    private LinkRows() {}

    static SqlText insert(List<Link> links) {
        return SqlText.insert(
                "links", NAMES, DEFAULTS, links.stream().map(LinkRows::values).toList());
    }

    /** Rewrites rows that the transaction has locked. An upsert, because that takes many rows in one statement. */
    public static SqlText overwrite(List<Link> links) {
        return new SqlText("INSERT INTO links (" + COLUMNS + ") VALUES ")
                .rows(links, LinkRows::values)
                .add(OVERWRITE);
    }

    static @Nullable Object[] values(Link link) {
        Names names = link.names();
        Labels labels = link.labels();
        Routing routing = link.routing();
        return SqlText.row(
                link.id(),
                link.groupId(),
                link.ownerId(),
                names.domain(),
                names.code().text(),
                json(names.aliasTexts(UnaryOperator.identity())),
                labels.title(),
                labels.notes(),
                labels.iconUrl(),
                json(labels.tags()),
                routing.url(),
                routing.redirectStatus(),
                !routing.disabled(),
                routing.startsAt(),
                routing.expiresAt(),
                routing.maxClicks(),
                routing.fallbackUrl(),
                routing.passwordHash(),
                routing.forwardQuery(),
                json(routing.rules()),
                routing.socialCard() == null ? null : Json.encode(routing.socialCard()),
                link.content().monitored(),
                link.recycled(),
                link.takenDown(),
                link.version(),
                link.createdBy(),
                link.createdAt(),
                link.updatedAt(),
                SearchText.of(link.content()));
    }

    /** Reads a row that has all the columns of {@code links}. */
    public static Link read(Row row) {
        return new Link(
                row.getLong("id"),
                row.getLong("group_id"),
                row.getLong("owner_id"),
                new LinkContent(names(row), labels(row), routing(row), row.getBoolean("monitored")),
                row.getBoolean("recycled"),
                row.getBoolean("taken_down"),
                row.getInteger("version"),
                row.getLong("created_by"),
                Utc.time(row, "created_at"),
                Utc.time(row, "updated_at"));
    }

    private static Names names(Row row) {
        String domain = row.getString("domain");
        List<Alias> aliases = list(row, "aliases", String[].class).stream()
                .map(text -> Alias.read(text, domain, UnaryOperator.identity(), Code::new))
                .toList();
        return new Names(domain, new Code(row.getString("code")), aliases);
    }

    private static Labels labels(Row row) {
        List<String> tags = list(row, "tags", String[].class);
        return new Labels(row.getString("title"), row.getString("notes"), row.getString("icon_url"), tags);
    }

    private static Routing routing(Row row) {
        String card = row.getString("social_card");
        return new Routing(
                row.getString("url"),
                row.getInteger("redirect_status"),
                !row.getBoolean("enabled"),
                Utc.timeOrNull(row, "starts_at"),
                Utc.timeOrNull(row, "expires_at"),
                row.getLong("max_clicks"),
                row.getString("fallback_url"),
                row.getString("password_hash"),
                row.getBoolean("forward_query"),
                list(row, "rules", Rule[].class),
                card == null ? null : Json.decodeValue(card, SocialCard.class));
    }

    private static @Nullable String json(List<?> list) {
        return list.isEmpty() ? null : Json.encode(list);
    }

    private static <T> List<T> list(Row row, String column, Class<T[]> type) {
        String json = row.getString(column);
        return json == null ? List.of() : List.of(Json.decodeValue(json, type));
    }
}

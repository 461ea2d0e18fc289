package dev.shortline.link.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortline.link.Link;
import dev.shortline.link.LinkViews;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Utc;
import io.smallrye.mutiny.Uni;
import io.vertx.core.json.Json;
import io.vertx.core.json.JsonObject;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what each version of a link changed. Versions count up without gaps, and the first has no row: the link itself
 * says who made it, and when.
 */
@Singleton
final class History {
    private static final int PAGE_BYTES = 2 << 20;
    private static final String HAS_PASSWORD = "hasPassword";
    private static final String INSERT = """
            ;INSERT INTO link_history
            (link_id, version, action, changed_by, changed_at, note, old_values, new_values) VALUES\s""";

    /** Going back must not move a link, break an address or open a locked link. */
    private static final List<String> NEVER_REVERTED = List.of("groupId", "domain", "aliases", HAS_PASSWORD);

    private final Sql sql;
    private final LinkViews views;
    private final ObjectMapper json;

    History(Sql sql, LinkViews views, ObjectMapper json) {
        this.sql = sql;
        this.views = views;
        this.json = json;
    }

    void append(SqlText transaction, Change change, List<Rewrite> links) {
        transaction.add(INSERT).rows(links, link -> columns(change, link.before(), link.after()));
    }

    /** Newest first. */
    Uni<Page<Revision>> page(Link link, Paging paging) {
        long newest = Math.min(paging.afterKey(Long.MAX_VALUE), link.version());
        if (newest < 1) {
            throw Cursor.invalid();
        }
        return oldestThatFits(link, Math.max(1, newest - paging.limit() + 1), newest)
                .chain(oldest -> read(link, oldest, newest)
                        .map(items -> new Page<>(
                                items, oldest > 1 ? Cursor.of(oldest - 1).toString() : null)));
    }

    /** The merge patch that undoes every edit after a version. */
    Uni<JsonNode> patchBackTo(Link link, int version) {
        if (version < 1 || version > link.version()) {
            throw Problem.invalid("version", "This link has versions 1 to " + link.version() + ".");
        }
        Map<String, Object> patch = new HashMap<>();
        SqlText select = new SqlText(
                "SELECT old_values FROM link_history WHERE link_id = %s AND version > %s ORDER BY version DESC"
                        .formatted(link.id(), version));
        return sql.each(select, row -> patch.putAll(values(row, "old_values")))
                .replaceWith(() -> json.<ObjectNode>valueToTree(patch).<JsonNode>without(NEVER_REVERTED));
    }

    private @Nullable Object[] columns(Change change, Link before, Link after) {
        ObjectNode was = json.valueToTree(views.draft(before));
        ObjectNode is = json.valueToTree(views.draft(after));
        List<String> unchanged = was.propertyStream()
                .filter(field -> field.getValue().equals(is.get(field.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        if (!Objects.equals(before.routing().passwordHash(), after.routing().passwordHash())) {
            was.put(HAS_PASSWORD, before.routing().passwordHash() != null);
            is.put(HAS_PASSWORD, after.routing().passwordHash() != null);
        }
        return SqlText.row(
                after.id(),
                after.version(),
                Revision.Action.of(before, after).name(),
                change.by().accountId(),
                after.updatedAt(),
                change.note(),
                Json.encode(was.remove(unchanged)),
                Json.encode(is.remove(unchanged)));
    }

    private Uni<Long> oldestThatFits(Link link, long oldest, long newest) {
        String select = """
                SELECT COALESCE(MAX(version), %2$s) FROM (
                    SELECT version, SUM(LENGTH(old_values) + LENGTH(new_values)) OVER (ORDER BY version DESC) AS bytes
                    FROM link_history WHERE link_id = %1$s AND version BETWEEN %2$s AND %3$s) sizes
                WHERE bytes > %4$s""".formatted(link.id(), oldest, newest, PAGE_BYTES);
        return sql.list(row -> row.getLong(0), new SqlText(select)).map(rows -> rows.getFirst());
    }

    private Uni<List<Revision>> read(Link link, long oldest, long newest) {
        String select = """
                SELECT h.version, h.action, a.username, h.changed_at, h.note, h.old_values, h.new_values
                FROM link_history h JOIN accounts a ON a.id = h.changed_by
                WHERE h.link_id = %1$s AND h.version BETWEEN %2$s AND %3$s
                UNION ALL
                SELECT 1, 'CREATED', a.username, l.created_at, NULL, '{}', '{}'
                FROM links l JOIN accounts a ON a.id = l.created_by WHERE l.id = %1$s AND %2$s = 1
                ORDER BY version DESC""".formatted(link.id(), oldest, newest);
        return sql.list(History::revision, new SqlText(select));
    }

    private static Revision revision(Row row) {
        return new Revision(
                row.getInteger("version"),
                Revision.Action.valueOf(row.getString("action")),
                row.getString("username"),
                Utc.time(row, "changed_at"),
                row.getString("note"),
                values(row, "old_values"),
                values(row, "new_values"));
    }

    private static Map<String, Object> values(Row row, String column) {
        return new JsonObject(row.getString(column)).getMap();
    }
}

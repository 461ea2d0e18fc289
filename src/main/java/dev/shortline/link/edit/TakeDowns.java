package dev.shortline.link.edit;

import dev.shortline.account.Caller;
import dev.shortline.link.Code;
import dev.shortline.link.Link;
import dev.shortline.link.Links;
import dev.shortline.link.Names;
import dev.shortline.link.ShortUrls;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.Utc;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** An admin's way to stop anybody's link. Who did it, when and why is in the link's history. */
@Singleton
final class TakeDowns {
    private static final String SELECT = """
            SELECT l.id, l.domain, l.code, owner.username AS owner, admin.username AS admin, h.note, h.changed_at
            FROM link_history h JOIN links l ON l.id = h.link_id
            JOIN accounts owner ON owner.id = l.owner_id JOIN accounts admin ON admin.id = h.changed_by
            WHERE h.action = 'TAKEN_DOWN' AND l.taken_down
                AND h.version = (SELECT MAX(version) FROM link_history WHERE action = 'TAKEN_DOWN' AND link_id = l.id)
            """;

    record TakeDownOrder(
            @Schema(description = "A short URL, or a code of the default domain")
            String link,

            @Schema(description = "Shown in the link's history") @Nullable
            String reason) {}

    record TakeDown(
            @Schema(description = "The link's id") String id,
            String shortUrl,

            @Schema(description = "The username of the link's owner")
            String owner,

            @Nullable String reason,
            @Schema(description = "The admin's username") String by,
            Instant createdAt) {}

    private final Sql sql;
    private final Links links;
    private final ShortUrls shortUrls;
    private final LinkWriter writer;
    private final Changes changes;

    TakeDowns(Sql sql, Links links, ShortUrls shortUrls, LinkWriter writer, Changes changes) {
        this.sql = sql;
        this.links = links;
        this.shortUrls = shortUrls;
        this.writer = writer;
        this.changes = changes;
    }

    Uni<TakeDown> takeDown(Caller admin, TakeDownOrder order) {
        Change change = Change.of(admin, link -> link.withTakenDown(true))
                .because(Texts.optional("reason", order.reason(), 500));
        return find(Texts.required("link", order.link(), 2_000))
                .call(id -> writer.one(id, changes.write(change)))
                .chain(id -> sql.first(this::takeDown, SELECT + "AND h.link_id = ?", id))
                .map(found -> found.orElseThrow(TakeDowns::missing));
    }

    Uni<Void> reverse(Caller admin, String id) {
        return writer.one(
                        Ids.parse(id).orElseThrow(TakeDowns::missing),
                        changes.write(Change.of(admin, TakeDowns::reinstate)))
                .replaceWithVoid();
    }

    /** The newest link first. */
    Uni<Page<TakeDown>> page(Paging paging) {
        long before = paging.afterKey(Long.MAX_VALUE);
        int limit = paging.limit();
        return sql.list(this::takeDown, SELECT + "AND h.link_id < ? ORDER BY h.link_id DESC LIMIT ?", before, limit + 1)
                .map(rows -> Page.of(rows, limit, last -> Cursor.of(Long.parseLong(last.id()))));
    }

    private Uni<Long> find(String pasted) {
        return links.holders(shortUrls.addressMeantBy(pasted).stream().toList())
                .map(holders -> holders.values().stream()
                        .flatMap(holder -> Stream.ofNullable(holder.linkId()))
                        .findFirst()
                        .orElseThrow(() -> Problem.of(404, "not-found", "link", "No link has this address.")));
    }

    private static Link reinstate(Link link) {
        if (!link.takenDown()) {
            throw missing();
        }
        return link.withTakenDown(false);
    }

    private TakeDown takeDown(Row row) {
        return new TakeDown(
                row.getLong("id").toString(),
                shortUrls.of(new Names(row.getString("domain"), new Code(row.getString("code")), List.of())),
                row.getString("owner"),
                row.getString("note"),
                row.getString("admin"),
                Utc.time(row, "changed_at"));
    }

    private static Problem missing() {
        return Problem.notFound("take-down");
    }
}

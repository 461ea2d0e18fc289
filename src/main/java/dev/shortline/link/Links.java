package dev.shortline.link;

import dev.shortline.account.Caller;
import dev.shortline.group.Access;
import dev.shortline.group.Right;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads links by their ids. Only {@link #require} checks who is asking. */
@Singleton
public final class Links {
    private static final int PORTION_BYTES = 2 << 20;

    /** Some links that together are small enough to hold in memory, and the groups that they were in just now. */
    public record Portion(List<Long> ids, Set<Long> groupIds) {}

    private record Weight(long id, long groupId, long bytes) {}

    private final Sql sql;
    private final Access access;

    Links(Sql sql, Access access) {
        this.sql = sql;
        this.access = access;
    }

    /** The link that an API path names, for a caller who has the right to it. */
    public Uni<Link> require(Caller caller, String id, Right right) {
        return sql.first(
                        LinkRows::read,
                        "SELECT * FROM links WHERE id = ?",
                        Ids.parse(id).orElseThrow(Links::missing))
                .map(found -> found.orElseThrow(Links::missing))
                .call(link -> access.require(caller, link.groupId(), right, Links::missing));
    }

    /** In the order of the ids, leaving out those that name no link. */
    public Uni<List<Link>> read(List<Long> ids) {
        return inOrder(ids, "*", LinkRows::read);
    }

    /** Divides up to a few thousand links, keeping their order. One link can hold a megabyte of text. */
    public Uni<List<Portion>> portions(List<Long> ids) {
        String columns = """
                id, group_id,
                LENGTH(CONCAT_WS('', aliases, url, title, notes, icon_url, tags, fallback_url, rules, social_card))""";
        return inOrder(ids, columns, row -> new Weight(row.getLong(0), row.getLong(1), row.getLong(2)))
                .map(weights -> Steps.chunks(weights, PORTION_BYTES, Weight::bytes).stream()
                        .map(Links::portion)
                        .toList());
    }

    /** An address that has never been used is left out. */
    public Uni<Map<String, Holder>> holders(Collection<String> addresses) {
        return AddressRows.read(sql, addresses).map(AddressRows::holders);
    }

    public static Problem missing() {
        return Problem.notFound("link");
    }

    private <T> Uni<List<T>> inOrder(List<Long> ids, String columns, Function<Row, T> read) {
        SqlText select = new SqlText("SELECT " + columns + " FROM links WHERE id IN ").list(ids);
        return sql.map(row -> row.getLong("id"), read, select)
                .map(found ->
                        ids.stream().map(found::get).filter(Objects::nonNull).toList());
    }

    private static Portion portion(List<Weight> links) {
        return new Portion(
                links.stream().map(Weight::id).toList(),
                links.stream().map(Weight::groupId).collect(Collectors.toSet()));
    }
}

package dev.shortline.group;

import static dev.shortline.platform.sql.SqlText.row;

import dev.shortline.account.Caller;
import dev.shortline.platform.Ids;
import dev.shortline.platform.Lookups;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The one access check. A stranger gets 404, as if the group did not exist, and a member without the right gets 403.
 * Being an admin opens no group. Nothing is cached, so a removed member is out at once on every replica.
 */
@Singleton
public final class Access {
    private static final String SELECT = """
            SELECT m.account_id, m.group_id, m.role, g.owner_id
            FROM group_members m JOIN link_groups g ON g.id = m.group_id
            """;

    private record Question(long accountId, long groupId) {}

    private final Sql sql;
    private final Lookups<Question, Membership> lookups;

    Access(Vertx vertx, Sql sql) {
        this.sql = sql;
        this.lookups = new Lookups<>(vertx, this::load);
    }

    public Uni<Membership> require(Caller caller, long groupId, Right right) {
        return require(caller, groupId, right, Access::noSuchGroup);
    }

    /** For an id as the caller wrote it. */
    public Uni<Membership> require(Caller caller, String groupId, Right right) {
        return Uni.createFrom()
                .item(() -> Ids.parse(groupId).orElseThrow(Access::noSuchGroup))
                .chain(id -> require(caller, id, right));
    }

    /** For something inside a group, whose own 404 a stranger must get. */
    public Uni<Membership> require(Caller caller, long groupId, Right right, Supplier<Problem> missing) {
        // A default group never changes hands and is never deleted, so there is nothing to look up.
        if (groupId == caller.defaultGroupId()) {
            return Uni.createFrom().item(new Membership(groupId, caller.accountId(), Role.OWNER));
        }
        return lookups.find(new Question(caller.accountId(), groupId))
                .map(membership -> membership.orElseThrow(missing).require(right));
    }

    /** Every group that the caller may view. */
    public Uni<List<Membership>> visible(Caller caller) {
        return sql.list(Access::membership, SELECT + "WHERE m.account_id = ?", caller.accountId());
    }

    static Problem noSuchGroup() {
        return Problem.notFound("group");
    }

    private Uni<Map<Question, Membership>> load(Set<Question> questions) {
        SqlText select = new SqlText(SELECT)
                .add("WHERE (m.account_id, m.group_id) IN (")
                .rows(questions, question -> row(question.accountId(), question.groupId()))
                .add(")");
        return sql.map(
                row -> new Question(row.getLong("account_id"), row.getLong("group_id")), Access::membership, select);
    }

    private static Membership membership(Row row) {
        return new Membership(row.getLong("group_id"), row.getLong("owner_id"), Role.valueOf(row.getString("role")));
    }
}

package dev.shortline.group;

import static dev.shortline.platform.sql.SqlText.row;

import dev.shortline.account.Caller;
import dev.shortline.platform.Coalescer;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The one access check. A stranger gets 404, as if the group did not exist, and a member without the right gets 403.
 * Being an admin opens no group. Nothing is cached, so a removed member is out at once on every replica.
 */
@Singleton
public final class Access {
    private static final int BATCH = 256;
    private static final String SELECT = """
            SELECT m.account_id, m.group_id, m.role, g.owner_id
            FROM group_members m JOIN link_groups g ON g.id = m.group_id
            """;

    private record Question(long accountId, long groupId) {}

    private final Sql sql;
    private final Coalescer<Question, Optional<Membership>> lookups;

    Access(Vertx vertx, Sql sql) {
        this.sql = sql;
        this.lookups = Coalescer.of(vertx, BATCH, this::load);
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
        return lookups.ask(new Question(caller.accountId(), groupId))
                .map(membership -> membership.orElseThrow(missing).require(right));
    }

    /** Every group that the caller may view. */
    public Uni<List<Membership>> visible(Caller caller) {
        return sql.list(Access::membership, SELECT + "WHERE m.account_id = ?", caller.accountId());
    }

    static Problem noSuchGroup() {
        return Problem.notFound("group");
    }

    private Uni<List<Optional<Membership>>> load(List<Question> questions) {
        SqlText select = new SqlText(SELECT)
                .add("WHERE (m.account_id, m.group_id) IN (")
                .rows(Set.copyOf(questions), question -> row(question.accountId(), question.groupId()))
                .add(")");
        return sql.run(select)
                .map(Access::answers)
                .map(found -> questions.stream()
                        .map(found::get)
                        .map(Optional::ofNullable)
                        .toList());
    }

    private static Map<Question, Membership> answers(RowSet<Row> rows) {
        Map<Question, Membership> found = new HashMap<>();
        rows.forEach(
                row -> found.put(new Question(row.getLong("account_id"), row.getLong("group_id")), membership(row)));
        return found;
    }

    private static Membership membership(Row row) {
        return new Membership(row.getLong("group_id"), row.getLong("owner_id"), Role.valueOf(row.getString("role")));
    }
}

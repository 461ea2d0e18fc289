package dev.shortline.group;

import dev.shortline.account.Caller;
import dev.shortline.account.Usernames;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlErrors;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.Optional;

/**
 * The viewers and editors that a group is shared with. Sharing needs no consent, so what one account can be given is
 * bounded, and no one owner can use all of that up.
 */
@Singleton
final class Members {
    private static final String SELECT = """
            SELECT m.account_id, m.role, a.username
            FROM group_members m JOIN accounts a ON a.id = m.account_id
            WHERE m.group_id = ? AND m.role <> 'OWNER'\s""";

    private static final String COUNT_SHARED = """
            SELECT COUNT(*) AS of_all, COUNT(CASE WHEN g.owner_id = ? THEN 1 END) AS of_owner
            FROM group_members m JOIN link_groups g ON g.id = m.group_id
            WHERE m.account_id = ? AND m.role <> 'OWNER'""";

    record Member(String username, Role role) {}

    record Shared(Member member, boolean isNew) {}

    private final Sql sql;
    private final Usernames usernames;
    private final Ids ids;
    private final int limit;

    Members(Sql sql, Usernames usernames, Ids ids, GroupSettings settings) {
        this.sql = sql;
        this.usernames = usernames;
        this.ids = ids;
        this.limit = settings.shareLimit();
    }

    Uni<Page<Member>> list(long groupId, Paging paging) {
        long after = paging.afterKey(0);
        String select = SELECT + "AND m.account_id > ? ORDER BY m.account_id LIMIT ?";
        return sql.list(row -> row, select, groupId, after, paging.limit() + 1)
                .map(rows -> Page.of(rows, paging.limit(), row -> Cursor.of(row.getLong("account_id"))))
                .map(page -> page.map(Members::member));
    }

    /** Adds the member, or changes the role of one that is there. */
    Uni<Shared> share(Membership owner, Member wanted) {
        Role role = Problem.require("role", wanted.role());
        if (role == Role.OWNER) {
            throw Problem.invalid("role", "This must be viewer or editor.");
        }
        return usernames
                .accountId(Problem.require("username", wanted.username()))
                .map(id -> id.orElseThrow(() -> Problem.invalid("username", "There is no account of this name.")))
                .invoke(id -> refuseOwner(owner, id))
                .chain(id -> sql.transaction(tx -> store(tx, owner, id, role)))
                .onFailure(SqlErrors::isMissingParent)
                .transform(deleted -> Access.noSuchGroup());
    }

    /** The owner removes anybody else, and a member may leave. */
    Uni<Void> remove(Caller caller, Membership standing, String username) {
        return usernames
                .accountId(username)
                .invoke(id -> standing.require(id.equals(Optional.of(caller.accountId())) ? Right.VIEW : Right.OWN))
                .map(id -> id.orElseThrow(Members::noSuchMember))
                .invoke(id -> refuseOwner(standing, id))
                .chain(id -> sql.update(
                        "DELETE FROM group_members WHERE account_id = ? AND group_id = ?", id, standing.groupId()))
                .chain(deleted -> deleted == 0
                        ? Uni.createFrom().failure(noSuchMember())
                        : Uni.createFrom().voidItem());
    }

    /** Locking the member's account makes all who share with it take turns, which keeps the count exact. */
    private Uni<Shared> store(Statements tx, Membership owner, long accountId, Role role) {
        return tx.list(
                        row -> new Member(row.getString("username"), role),
                        "SELECT username FROM accounts WHERE id = ? FOR UPDATE",
                        accountId)
                .chain(locked -> changeRole(tx, owner, accountId, role)
                        .map(wasMember -> new Shared(locked.getFirst(), !wasMember)))
                .call(shared -> shared.isNew()
                        ? add(tx, owner, accountId, role)
                        : Uni.createFrom().voidItem());
    }

    private static Uni<Boolean> changeRole(Statements tx, Membership owner, long accountId, Role role) {
        String update = "UPDATE group_members SET role = ? WHERE account_id = ? AND group_id = ?";
        return tx.update(update, role.name(), accountId, owner.groupId()).map(rows -> rows > 0);
    }

    /** A fresh id, as the sort key, puts the group at the end of the member's list. */
    private Uni<?> add(Statements tx, Membership owner, long accountId, Role role) {
        String insert = "INSERT INTO group_members (account_id, group_id, role, sort_key) VALUES (?, ?, ?, ?)";
        return tx.run(COUNT_SHARED, owner.ownerId(), accountId)
                .invoke(counts -> counts.forEach(this::requireRoom))
                .chain(() -> tx.run(insert, accountId, owner.groupId(), role.name(), ids.next()));
    }

    private void requireRoom(Row shared) {
        if (shared.getLong("of_all") >= limit) {
            throw Problem.of(409, "limit-reached", "username", "No more groups can be shared with this account.");
        } else if (shared.getLong("of_owner") * 4 >= limit) {
            String detail = "You may share " + shared.getLong("of_owner") + " groups with one account.";
            throw Problem.of(409, "limit-reached", "username", detail);
        }
    }

    private static void refuseOwner(Membership group, long accountId) {
        if (accountId == group.ownerId()) {
            throw Problem.of(409, "owner", "username", "This is the group's owner, who always has every right.");
        }
    }

    private static Member member(Row row) {
        return new Member(row.getString("username"), Role.valueOf(row.getString("role")));
    }

    private static Problem noSuchMember() {
        return Problem.notFound("member");
    }
}

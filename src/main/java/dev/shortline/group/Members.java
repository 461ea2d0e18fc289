package dev.shortline.group;

import dev.shortline.account.Caller;
import dev.shortline.account.Usernames;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Entities;
import dev.shortline.platform.sql.Sql;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The viewers and editors that a group is shared with. */
@Singleton
final class Members {
    private static final String SELECT = """
            SELECT m.account_id, m.role, a.username
            FROM group_members m JOIN accounts a ON a.id = m.account_id
            WHERE m.group_id = ? AND m.role <> 'OWNER'\s""";

    record Member(String username, Role role) {}

    record Shared(Member member, boolean isNew) {}

    private final Sql sql;
    private final Entities entities;
    private final Usernames usernames;
    private final Ids ids;

    Members(Sql sql, Entities entities, Usernames usernames, Ids ids) {
        this.sql = sql;
        this.entities = entities;
        this.usernames = usernames;
        this.ids = ids;
    }

    Uni<Page<Member>> list(long groupId, Paging paging) {
        long after = paging.afterKey(0);
        int limit = paging.limit();
        return sql.list(
                        row -> row,
                        SELECT + "AND m.account_id > ? ORDER BY m.account_id LIMIT ?",
                        groupId,
                        after,
                        limit + 1)
                .map(rows -> Page.of(rows, limit, row -> Cursor.of(row.getLong("account_id"))))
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
                .chain(id -> store(owner, new MemberRow.Key(id, owner.groupId()), role));
    }

    /** The owner removes anybody else, and a member may leave. */
    Uni<Void> remove(Caller caller, Membership standing, String username) {
        return usernames
                .accountId(username)
                .invoke(id -> standing.require(id.equals(Optional.of(caller.accountId())) ? Right.VIEW : Right.OWN))
                .map(id -> id.orElseThrow(Members::noSuchMember))
                .invoke(id -> refuseOwner(standing, id))
                .chain(id -> entities.transaction(
                        () -> MemberRow.delete("accountId = ?1 and groupId = ?2", id, standing.groupId())))
                .chain(deleted -> deleted == 0
                        ? Uni.createFrom().failure(noSuchMember())
                        : Uni.createFrom().voidItem());
    }

    private Uni<Shared> store(Membership owner, MemberRow.Key key, Role role) {
        return entities.transaction(() -> MemberRow.lock(owner.ownerId(), key.groupId())
                        .chain(() -> MemberRow.<MemberRow>findById(key))
                        .chain(existing -> put(existing, key, role)))
                .chain(isNew -> get(key).map(member -> new Shared(member, isNew)));
    }

    private Uni<Boolean> put(@Nullable MemberRow existing, MemberRow.Key key, Role role) {
        if (existing == null) {
            return MemberRow.add(key, role, ids.next()).replaceWith(true);
        }
        existing.role = role;
        return Uni.createFrom().item(false);
    }

    private Uni<Member> get(MemberRow.Key key) {
        return sql.first(Members::member, SELECT + "AND m.account_id = ?", key.groupId(), key.accountId())
                .map(found -> found.orElseThrow(Members::noSuchMember));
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

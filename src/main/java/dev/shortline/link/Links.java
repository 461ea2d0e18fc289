package dev.shortline.link;

import dev.shortline.account.Caller;
import dev.shortline.group.Access;
import dev.shortline.group.Right;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** Finds the link that an API path names, for a caller who has the right to it. */
@Singleton
public final class Links {
    private final Sql sql;
    private final Access access;

    Links(Sql sql, Access access) {
        this.sql = sql;
        this.access = access;
    }

    public Uni<Link> require(Caller caller, String id, Right right) {
        return sql.first(
                        LinkRows::read,
                        "SELECT * FROM links WHERE id = ?",
                        Ids.parse(id).orElseThrow(Links::missing))
                .map(found -> found.orElseThrow(Links::missing))
                .call(link -> access.require(caller, link.groupId(), right, Links::missing));
    }

    static Problem missing() {
        return Problem.notFound("link");
    }
}

package dev.shortline.preview;

import com.dynatrace.hash4j.hashing.Hashing;
import dev.shortline.link.Destination;
import dev.shortline.link.Health;
import dev.shortline.link.Link;
import dev.shortline.link.LinkHealth;
import dev.shortline.link.LinkListener;
import dev.shortline.link.LinkRows;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Utc;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The table of link checks: a row for each monitored link to a web page, which starts afresh when the URL changes. */
@Singleton
final class Checks implements LinkListener, LinkHealth {
    /** So many in a row make a link broken. */
    static final int FAILURES = 3;

    record Due(Link link, long urlHash, int failures) {}

    private final Sql sql;
    private final Clock clock;

    Checks(Sql sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    @Override
    public void append(SqlText transaction, Event event, List<Link> links) {
        if (event != Event.CREATED && event != Event.CHANGED) {
            return;
        }
        List<Link> watched = links.stream().filter(Checks::isWatched).toList();
        if (event == Event.CHANGED) {
            forgetOutdated(transaction, links, watched);
        }
        if (!watched.isEmpty()) {
            transaction
                    .add(";INSERT INTO link_checks (link_id, url_hash, host, due_at) VALUES ")
                    .rows(
                            watched,
                            link -> SqlText.row(
                                    link.id(), urlHash(link), page(link).host(), clock.instant()))
                    // One that was never checked may have been postponed while it was out of use.
                    .add(" ON DUPLICATE KEY UPDATE due_at = IF(checked_at IS NULL, VALUES(due_at), due_at)");
        }
    }

    /** A row stays only if its link is still watched, at the same URL. */
    private static void forgetOutdated(SqlText transaction, List<Link> changed, List<Link> watched) {
        transaction
                .add(";DELETE FROM link_checks WHERE link_id IN ")
                .list(changed.stream().map(Link::id).toList());
        if (!watched.isEmpty()) {
            transaction
                    .add(" AND (link_id, url_hash) NOT IN (")
                    .rows(watched, link -> SqlText.row(link.id(), urlHash(link)))
                    .add(")");
        }
    }

    @Override
    public Uni<Map<Long, Health>> of(Collection<Long> linkIds) {
        Map<Long, Health> found = new HashMap<>();
        SqlText select = new SqlText("SELECT * FROM link_checks WHERE checked_at IS NOT NULL AND link_id IN ");
        return sql.each(select.list(linkIds), row -> found.put(row.getLong("link_id"), health(row)))
                .replaceWith(found);
    }

    @Override
    public SqlText broken() {
        return new SqlText("l.id IN (SELECT link_id FROM link_checks WHERE broken = TRUE)");
    }

    /** The hosts that have waited longest. */
    Uni<List<String>> dueHosts(int most) {
        return sql.list(
                row -> row.getString("host"),
                "SELECT host FROM link_checks WHERE due_at <= ? GROUP BY host ORDER BY MIN(due_at) LIMIT " + most,
                clock.instant());
    }

    Uni<List<Due>> due(String host, int most) {
        return sql.list(
                row -> new Due(LinkRows.read(row), row.getLong("url_hash"), row.getInteger("failures")),
                """
                SELECT l.*, c.url_hash, c.failures FROM link_checks c JOIN links l ON l.id = c.link_id
                WHERE c.host = ? AND c.due_at <= ? ORDER BY c.due_at LIMIT\s""" + most,
                host,
                clock.instant());
    }

    Uni<?> postpone(Due check, Instant until) {
        return sql.update(
                "UPDATE link_checks SET due_at = ? WHERE link_id = ?",
                until,
                check.link().id());
    }

    /** Tells whether it was stored: the result is void if the link got another URL, or another result, meanwhile. */
    static Uni<Boolean> store(Statements tx, Due check, int failures, Health health, Instant next) {
        return tx.update(
                        """
                        UPDATE link_checks SET failures = ?, broken = ?, checked_at = ?, status = ?, detail = ?, due_at = ?
                        WHERE link_id = ? AND url_hash = ? AND failures = ?""",
                        failures,
                        health.broken(),
                        health.checkedAt(),
                        health.status(),
                        health.detail(),
                        next,
                        check.link().id(),
                        check.urlHash(),
                        check.failures())
                .map(matched -> matched > 0);
    }

    private static Health health(Row row) {
        return new Health(
                row.getBoolean("broken"),
                Utc.time(row, "checked_at"),
                row.getInteger("status"),
                row.getString("detail"));
    }

    private static boolean isWatched(Link link) {
        return link.content().monitored() && page(link).isWeb();
    }

    private static Destination page(Link link) {
        return Destination.parse("url", link.routing().url());
    }

    private static long urlHash(Link link) {
        return Hashing.komihash5_0().hashCharsToLong(link.routing().url());
    }
}

package dev.shortline.account;

import dev.shortline.platform.Lookups;
import dev.shortline.platform.Reading;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds who is behind an {@code Authorization} header. Requests that arrive together ask MySQL in one statement, on a
 * connection that no other work can occupy. Its answer is a {@link Reading}, which spares a busy client most look-ups:
 * so whatever changes an account or revokes a credential must {@link #catchUp} before it answers.
 */
@Singleton
final class Bearers {
    private static final String SCHEME = "Bearer ";
    private static final Duration DEADLINE = Duration.ofSeconds(5);
    private static final Duration BELIEVED = Duration.ofMillis(100);
    private static final String SELECT = """
            SELECT c.digest, c.id, c.kind, c.read_only, c.account_id,
                   a.username, a.is_admin, a.time_zone, a.default_group_id
            FROM credentials c JOIN accounts a ON a.id = c.account_id
            WHERE a.enabled AND (c.expires_at IS NULL OR c.expires_at >\s""";

    private final Vertx vertx;
    private final Tokens tokens;
    private final Clock clock;
    private final Sql sql;
    private final Lookups<Digest, Bearer> lookups;
    private volatile Reading<Map<Digest, Bearer>> recent = Reading.start(new ConcurrentHashMap<>());

    Bearers(Vertx vertx, Tokens tokens, Clock clock, Pools pools) {
        this.vertx = vertx;
        this.tokens = tokens;
        this.clock = clock;
        this.sql = pools.open("credentials", 2, DEADLINE);
        this.lookups = new Lookups<>(vertx, this::load);
    }

    /** Ends when no replica believes any more what it read before now. */
    Uni<Void> catchUp() {
        return Reading.outlast(vertx, BELIEVED);
    }

    Uni<Optional<Bearer>> find(@Nullable String authorization) {
        Digest digest = authorization != null && authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? tokens.recognise(authorization.substring(SCHEME.length()).strip())
                : null;
        return digest == null ? Uni.createFrom().item(Optional.empty()) : find(digest);
    }

    private Uni<Optional<Bearer>> find(Digest digest) {
        Bearer known = believed().get(digest);
        return known == null ? lookups.find(digest) : Uni.createFrom().item(Optional.of(known));
    }

    /** All queries that start within one reading's time add to it. */
    private Map<Digest, Bearer> believed() {
        Reading<Map<Digest, Bearer>> reading = recent;
        if (reading.isOlderThan(BELIEVED)) {
            reading = Reading.start(new ConcurrentHashMap<>());
            recent = reading;
        }
        return reading.value();
    }

    /** A credential that would expire while it is believed counts as expired. */
    private Uni<Map<Digest, Bearer>> load(Set<Digest> digests) {
        Map<Digest, Bearer> believed = believed();
        SqlText select = new SqlText(SELECT)
                .value(clock.instant().plus(BELIEVED))
                .add(") AND c.digest IN ")
                .list(digests.stream().map(Digest::bytes).toList());
        return sql.map(row -> Digest.of(row.getBuffer("digest").getBytes()), Bearers::bearer, select)
                .invoke(believed::putAll);
    }

    private static Bearer bearer(Row row) {
        Caller caller = new Caller(
                row.getLong("account_id"),
                row.getString("username"),
                row.getBoolean("is_admin"),
                row.getBoolean("read_only"),
                ZoneId.of(row.getString("time_zone")),
                row.getLong("default_group_id"));
        return new Bearer(caller, row.getLong("id"), CredentialRow.Kind.valueOf(row.getString("kind")));
    }
}

package dev.shortline.account;

import dev.shortline.platform.Lookups;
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
import org.jspecify.annotations.Nullable;

/**
 * Finds who is behind an {@code Authorization} header. Every request asks MySQL, so a revocation holds at once on every
 * replica; requests that arrive together ask in one statement, on a connection that no other work can occupy.
 */
@Singleton
final class Bearers {
    private static final String SCHEME = "Bearer ";
    private static final Duration DEADLINE = Duration.ofSeconds(5);
    private static final String SELECT = """
            SELECT c.digest, c.id, c.kind, c.read_only, c.account_id,
                   a.username, a.is_admin, a.time_zone, a.default_group_id
            FROM credentials c JOIN accounts a ON a.id = c.account_id
            WHERE a.enabled AND (c.expires_at IS NULL OR c.expires_at >\s""";

    private final Tokens tokens;
    private final Clock clock;
    private final Sql sql;
    private final Lookups<Digest, Bearer> lookups;

    Bearers(Vertx vertx, Tokens tokens, Clock clock, Pools pools) {
        this.tokens = tokens;
        this.clock = clock;
        this.sql = pools.open("credentials", 2, DEADLINE);
        this.lookups = new Lookups<>(vertx, this::load);
    }

    Uni<Optional<Bearer>> find(@Nullable String authorization) {
        Digest digest = authorization != null && authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? tokens.recognise(authorization.substring(SCHEME.length()).strip())
                : null;
        return digest == null ? Uni.createFrom().item(Optional.empty()) : lookups.find(digest);
    }

    private Uni<Map<Digest, Bearer>> load(Set<Digest> digests) {
        SqlText select = new SqlText(SELECT)
                .value(clock.instant())
                .add(") AND c.digest IN ")
                .list(digests.stream().map(Digest::bytes).toList());
        return sql.map(row -> Digest.of(row.getBuffer("digest").getBytes()), Bearers::bearer, select);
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

package dev.shortline.link.create;

import dev.shortline.account.Caller;
import dev.shortline.group.Access;
import dev.shortline.group.Right;
import dev.shortline.link.Link;
import dev.shortline.link.LinkCreator;
import dev.shortline.link.LinkDraft;
import dev.shortline.link.LinkRows;
import dev.shortline.link.Links;
import dev.shortline.link.cache.CacheOutbox;
import dev.shortline.platform.Background;
import dev.shortline.platform.Lookups;
import dev.shortline.platform.Secrets;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.NewRow;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.json.Json;
import io.vertx.sqlclient.Row;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Honours {@code Idempotency-Key}. A key is stored in the transaction that creates its link, so of concurrent repeats
 * the table's primary key lets one through, and a request that was refused leaves its key unused.
 */
@Singleton
final class Idempotency {
    private static final Duration KEPT = Duration.ofDays(1);
    private static final Duration SWEEP_PAUSE = Duration.ofMinutes(1);
    private static final String SELECT = """
            SELECT k.key_digest, k.body_digest, l.*
            FROM idempotency_keys k LEFT JOIN links l ON l.id = k.link_id WHERE k.key_digest IN\s""";

    /** A link of null has been purged since. */
    private record Use(String bodyDigest, @Nullable Link link) {}

    private final LinkCreator creator;
    private final Access access;
    private final CacheOutbox outbox;
    private final Sql sql;
    private final Clock clock;
    private final byte[] secret;
    private final Lookups<String, Use> uses;

    Idempotency(
            LinkCreator creator,
            Access access,
            CacheOutbox outbox,
            Sql sql,
            Clock clock,
            Secrets secrets,
            Vertx vertx) {
        this.creator = creator;
        this.access = access;
        this.outbox = outbox;
        this.sql = sql;
        this.clock = clock;
        this.secret = secrets.derive("idempotency");
        this.uses = new Lookups<>(vertx, this::load);
    }

    /** Creates the link, unless a request with this key already has. */
    Uni<Link> create(Caller caller, @Nullable IdempotencyKey key, LinkDraft draft) {
        return key == null ? creator.create(caller, draft) : new Attempt(caller, key, draft).run();
    }

    void start(@Observes StartupEvent event, Background background) {
        background.every("idempotency-keys", SWEEP_PAUSE, this::forgetOld);
    }

    Uni<Void> forgetOld() {
        return Steps.deleteAll(
                sql,
                "DELETE FROM idempotency_keys WHERE created_at < ?",
                clock.instant().minus(KEPT));
    }

    private Uni<Map<String, Use>> load(Set<String> keyDigests) {
        return sql.map(row -> row.getString(0), Idempotency::use, new SqlText(SELECT).list(keyDigests));
    }

    private static Use use(Row row) {
        return new Use(row.getString(1), row.getLong("id") == null ? null : LinkRows.read(row));
    }

    private String digest(String text) {
        return Base64.getEncoder().encodeToString(Secrets.hmacSha256(secret, text.getBytes(StandardCharsets.UTF_8)));
    }

    private final class Attempt {
        private final Caller caller;
        private final LinkDraft draft;
        private final String keyDigest;
        private final String bodyDigest;

        Attempt(Caller caller, IdempotencyKey key, LinkDraft draft) {
            this.caller = caller;
            this.draft = draft;
            this.keyDigest = digest(caller.accountId() + " " + key.row() + " " + key.text());
            this.bodyDigest = digest(Json.encode(draft));
        }

        /** A creation that fails may have lost to a repeat, over the key or over the code. */
        Uni<Link> run() {
            return earlierOr(() -> creator.create(caller, draft, this::remember)
                    .onFailure()
                    .recoverWithUni(failure -> earlierOr(() -> Uni.createFrom().failure(failure))));
        }

        private Uni<Link> earlierOr(Supplier<Uni<Link>> otherwise) {
            return uses.find(keyDigest).chain(use -> use.isPresent() ? repeat(use.get()) : otherwise.get());
        }

        private Uni<Link> repeat(Use earlier) {
            if (!earlier.bodyDigest().equals(bodyDigest)) {
                throw Problem.of(409, "key-reused", IdempotencyKey.HEADER, "This key was used for another link.");
            }
            Link link = Optional.ofNullable(earlier.link()).orElseThrow(Links::missing);
            return access.require(caller, link.groupId(), Right.VIEW, Links::missing)
                    .call(() -> outbox.announce(link.names().addresses()))
                    .replaceWith(link);
        }

        private List<NewRow> remember(Link link) {
            return List.of(new NewRow(
                    "idempotency_keys (key_digest, body_digest, link_id, created_at)",
                    List.of(keyDigest, bodyDigest, link.id(), link.createdAt())));
        }
    }
}

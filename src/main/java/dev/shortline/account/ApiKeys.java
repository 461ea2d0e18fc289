package dev.shortline.account;

import dev.shortline.account.CredentialRow.Kind;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import dev.shortline.platform.sql.Entities;
import io.quarkus.panache.common.Sort;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** An account's API keys. */
@Singleton
final class ApiKeys {
    private static final int MOST_PER_ACCOUNT = 100;
    private static final int LONGEST_NAME = 100;
    private static final int HINT_LENGTH = 4;

    record NewApiKey(
            @Schema(maxLength = LONGEST_NAME) String name,
            @Schema(defaultValue = "false") @Nullable Boolean readOnly,
            @Nullable Instant expiresAt) {}

    record ApiKey(
            String id,
            String name,

            @Schema(description = "The key's last characters")
            String hint,

            boolean readOnly,
            @Nullable Instant expiresAt,
            Instant createdAt,

            @Schema(description = "The key itself, only in the answer to its creation") @Nullable
            String key) {}

    private final Entities entities;
    private final Tokens tokens;
    private final Ids ids;
    private final Clock clock;
    private final Bearers bearers;

    ApiKeys(Entities entities, Tokens tokens, Ids ids, Clock clock, Bearers bearers) {
        this.entities = entities;
        this.tokens = tokens;
        this.ids = ids;
        this.clock = clock;
        this.bearers = bearers;
    }

    Uni<ApiKey> create(long accountId, NewApiKey wanted) {
        String key = tokens.newApiKey();
        CredentialRow row = CredentialRow.of(ids.next(), accountId, Kind.API_KEY, key, clock.instant());
        row.name = Texts.required("name", wanted.name(), LONGEST_NAME);
        row.hint = key.substring(key.length() - HINT_LENGTH);
        row.readOnly = Boolean.TRUE.equals(wanted.readOnly());
        row.expiresAt = inFuture(wanted.expiresAt());
        return entities.transaction(() -> AccountRow.lock(accountId)
                        .chain(() -> CredentialRow.count("accountId = ?1 and kind = ?2", accountId, Kind.API_KEY))
                        .invoke(ApiKeys::requireRoom)
                        .call(() -> row.persist()))
                .replaceWith(describe(row, key));
    }

    /** Oldest first, expired ones included. */
    Uni<Page<ApiKey>> list(long accountId, Paging paging) {
        long after = paging.afterKey(0);
        int limit = paging.limit();
        return entities.read(() -> CredentialRow.<CredentialRow>list(
                        "accountId = ?1 and kind = ?2 and id > ?3", Sort.by("id"), accountId, Kind.API_KEY, after))
                .map(rows -> Page.of(rows, limit, row -> Cursor.of(row.id)).map(row -> describe(row, null)));
    }

    Uni<Void> revoke(long accountId, long id) {
        return entities.transaction(() ->
                        CredentialRow.delete("accountId = ?1 and kind = ?2 and id = ?3", accountId, Kind.API_KEY, id))
                .call(bearers::catchUp)
                .chain(deleted -> deleted == 0
                        ? Uni.createFrom().failure(missing())
                        : Uni.createFrom().voidItem());
    }

    static Problem missing() {
        return Problem.notFound("API key");
    }

    private @Nullable Instant inFuture(@Nullable Instant time) {
        if (time != null && !time.isAfter(clock.instant())) {
            throw Problem.invalid("expiresAt", "This must be in the future.");
        }
        return time;
    }

    private static void requireRoom(long keys) {
        if (keys >= MOST_PER_ACCOUNT) {
            throw Problem.of(409, "limit-reached", "An account may have " + MOST_PER_ACCOUNT + " keys. Revoke one.");
        }
    }

    private static ApiKey describe(CredentialRow row, @Nullable String key) {
        return new ApiKey(Long.toString(row.id), row.name, row.hint, row.readOnly, row.expiresAt, row.createdAt, key);
    }
}

package dev.shortline.account;

import dev.shortline.account.CredentialRow.Kind;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Entities;
import io.quarkus.panache.common.Sort;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Signing in and out. */
@Singleton
final class Sessions {
    /** Beyond this many, an account's oldest sign-ins end. */
    private static final int MOST_PER_ACCOUNT = 1_000;

    record SignIn(
            String username, @Schema(format = "password") String password) {}

    record Session(
            @Schema(description = "Send it as `Authorization: Bearer <token>`")
            String token,

            Instant expiresAt) {}

    private final Entities entities;
    private final PasswordAttempts attempts;
    private final Tokens tokens;
    private final Ids ids;
    private final Clock clock;
    private final Duration lifetime;
    private final Bearers bearers;

    Sessions(
            Entities entities,
            PasswordAttempts attempts,
            Tokens tokens,
            Ids ids,
            Clock clock,
            AccountSettings settings,
            Bearers bearers) {
        this.entities = entities;
        this.attempts = attempts;
        this.tokens = tokens;
        this.ids = ids;
        this.clock = clock;
        this.lifetime = settings.sessionLifetime();
        this.bearers = bearers;
    }

    Uni<Session> signIn(SignIn request, InetAddress from) {
        String name = Username.fold(Problem.require("username", request.username()));
        String password = Problem.require("password", request.password());
        return entities.read(() -> AccountRow.named(name))
                .chain(account -> verify(name, account, password, from))
                .chain(verified -> entities.transaction(
                        () -> AccountRow.lock(verified.id).chain(current -> open(current, verified.passwordHash))));
    }

    Uni<Void> signOut(Bearer bearer) {
        return entities.transaction(() -> CredentialRow.delete("id", bearer.credentialId()))
                .call(bearers::catchUp)
                .replaceWithVoid();
    }

    private Uni<AccountRow> verify(String name, Optional<AccountRow> account, String password, InetAddress from) {
        String hash = account.map(row -> row.passwordHash).orElse(null);
        return attempts.check(AccountRow.subject(name), from, password, hash)
                .map(right -> account.filter(row -> right).orElseThrow(Sessions::wrongPassword));
    }

    /** The password may have been changed while the old one was being checked. */
    private Uni<Session> open(AccountRow account, String verifiedHash) {
        if (!account.passwordHash.equals(verifiedHash)) {
            throw wrongPassword();
        } else if (!account.enabled) {
            throw Problem.of(403, "account-disabled", "This account has been disabled. Ask an admin.");
        }
        Instant now = clock.instant();
        Instant expiresAt = now.plus(lifetime).truncatedTo(ChronoUnit.SECONDS);
        String token = tokens.newSessionToken(account.id, expiresAt);
        CredentialRow row = CredentialRow.of(ids.next(), account.id, Kind.SESSION, token, now);
        row.expiresAt = expiresAt;
        return makeRoom(account.id, now).call(() -> row.persist()).replaceWith(new Session(token, expiresAt));
    }

    /** Nobody has asked for these sign-ins to end, so nothing waits for {@link Bearers#catchUp}. */
    private static Uni<Long> makeRoom(long accountId, Instant now) {
        return CredentialRow.<CredentialRow>find(
                        "accountId = ?1 and kind = ?2", Sort.descending("id"), accountId, Kind.SESSION)
                .range(MOST_PER_ACCOUNT - 1, MOST_PER_ACCOUNT - 1)
                .list()
                .map(surplus -> surplus.isEmpty() ? 0 : surplus.getFirst().id)
                .chain(newestSurplus -> CredentialRow.delete(
                        "accountId = ?1 and kind = ?2 and (id <= ?3 or expiresAt <= ?4)",
                        accountId,
                        Kind.SESSION,
                        newestSurplus,
                        now));
    }

    private static Problem wrongPassword() {
        return Problem.of(401, "wrong-password", "The username or the password is wrong.");
    }
}

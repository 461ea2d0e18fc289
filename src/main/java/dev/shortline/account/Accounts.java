package dev.shortline.account;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.ETags;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Entities;
import io.quarkus.panache.common.Sort;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Reading accounts, and what an admin changes about other people's. */
@Singleton
final class Accounts {

    record AccountPatch(
            @Schema(description = "A disabled account cannot use the API. Its links go on redirecting.") @Nullable
            Boolean enabled,

            @Nullable Boolean admin,

            @Schema(description = "A new password. It ends the account's sign-ins.", minLength = 8, maxLength = 1024)
            @Nullable
            String password) {}

    private final Entities entities;
    private final MergePatch patches;
    private final Passwords passwords;
    private final Bearers bearers;

    Accounts(Entities entities, MergePatch patches, Passwords passwords, Bearers bearers) {
        this.entities = entities;
        this.patches = patches;
        this.passwords = passwords;
        this.bearers = bearers;
    }

    Uni<Account> get(long id) {
        return entities.read(() -> AccountRow.get(id)).map(AccountRow::toAccount);
    }

    /** Oldest first. */
    Uni<Page<Account>> list(String namePart, Paging paging) {
        long after = paging.afterKey(0);
        int limit = paging.limit();
        return entities.read(() -> AccountRow.<AccountRow>find(
                                "id > ?1 and locate(?2, foldedUsername) > 0",
                                Sort.by("id"),
                                after,
                                Username.fold(namePart))
                        .range(0, limit)
                        .list())
                .map(rows -> Page.of(rows, limit, row -> Cursor.of(row.id)).map(AccountRow::toAccount));
    }

    /** Admins cannot do this to themselves, so that one is always left, and a token alone cannot set its password. */
    Uni<Account> change(Bearer admin, long id, JsonNode patch, @Nullable String ifMatch) {
        if (id == admin.caller().accountId()) {
            throw Problem.of(409, "own-account", "Change your own account at /accounts/me, or ask another admin.");
        }
        AccountPatch wanted = patches.apply(patch, new AccountPatch(null, null, null), AccountPatch.class);
        if (wanted.admin() != null || wanted.password() != null) {
            admin.requireSignIn();
        }
        return newHash(wanted)
                .chain(hash -> entities.transaction(() -> AccountRow.lock(id)
                        .invoke(row -> ETags.requireMatch(ifMatch, row.toAccount()))
                        .call(row -> apply(wanted, hash, row))))
                .call(bearers::catchUp)
                .map(AccountRow::toAccount);
    }

    private Uni<Optional<String>> newHash(AccountPatch wanted) {
        return wanted.password() == null
                ? Uni.createFrom().item(Optional.empty())
                : passwords.hash(Passwords.acceptable(wanted.password())).map(Optional::of);
    }

    private static Uni<Void> apply(AccountPatch wanted, Optional<String> hash, AccountRow row) {
        row.enabled = wanted.enabled() == null ? row.enabled : wanted.enabled();
        row.admin = wanted.admin() == null ? row.admin : wanted.admin();
        if (hash.isPresent()) {
            return row.changePassword(hash.get());
        }
        return row.enabled ? Uni.createFrom().voidItem() : CredentialRow.revokeSessions(row.id);
    }
}

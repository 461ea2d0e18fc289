package dev.shortline.account;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.platform.http.ETags;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import dev.shortline.platform.sql.Entities;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What users change about their own accounts. */
@Singleton
final class Profiles {
    static final int LONGEST_NAME = 100;

    record ProfilePatch(
            @Schema(maxLength = LONGEST_NAME) @Nullable String displayName,
            @Nullable String timeZone,

            @Schema(
                    description = "A new password. It ends every sign-in, this one too.",
                    minLength = 8,
                    maxLength = 1024)
            @Nullable
            String password,

            @Schema(description = "Required with `password`") @Nullable
            String currentPassword) {

        static ProfilePatch of(Account account) {
            return new ProfilePatch(account.displayName(), account.timeZone(), null, null);
        }
    }

    private final Entities entities;
    private final MergePatch patches;
    private final Passwords passwords;
    private final PasswordAttempts attempts;
    private final Bearers bearers;

    Profiles(Entities entities, MergePatch patches, Passwords passwords, PasswordAttempts attempts, Bearers bearers) {
        this.entities = entities;
        this.patches = patches;
        this.passwords = passwords;
        this.attempts = attempts;
        this.bearers = bearers;
    }

    Uni<Account> change(long id, JsonNode patch, @Nullable String ifMatch, InetAddress from) {
        return entities.read(() -> AccountRow.get(id))
                .chain(before -> nextHash(before, merge(patch, before), from)
                        .chain(hash -> entities.transaction(() -> AccountRow.lock(id)
                                .invoke(row -> apply(patch, ifMatch, row))
                                .call(row -> setPassword(row, before.passwordHash, hash)))))
                .call(bearers::catchUp)
                .map(AccountRow::toAccount);
    }

    /** Hashing is slow, so it is done before the transaction. */
    private Uni<String> nextHash(AccountRow row, ProfilePatch wanted, InetAddress from) {
        if (wanted.password() == null) {
            return Uni.createFrom().item(row.passwordHash);
        }
        String password = Passwords.acceptable(wanted.password());
        String current = Problem.require("currentPassword", wanted.currentPassword());
        return attempts.check(AccountRow.subject(row.foldedUsername), from, current, row.passwordHash)
                .invoke(Profiles::requireRight)
                .chain(() -> passwords.hash(password));
    }

    private void apply(JsonNode patch, @Nullable String ifMatch, AccountRow row) {
        ETags.requireMatch(ifMatch, row.toAccount());
        ProfilePatch wanted = merge(patch, row);
        row.displayName = Texts.optional("displayName", wanted.displayName(), LONGEST_NAME);
        row.timeZone = Zones.known(wanted.timeZone());
    }

    /** An admin's reset that came in between wins over the password that it replaced. */
    private static Uni<Void> setPassword(AccountRow row, String verifiedHash, String nextHash) {
        if (nextHash.equals(verifiedHash)) {
            return Uni.createFrom().voidItem();
        }
        requireRight(row.passwordHash.equals(verifiedHash));
        return row.changePassword(nextHash);
    }

    private ProfilePatch merge(JsonNode patch, AccountRow row) {
        return patches.apply(patch, ProfilePatch.of(row.toAccount()), ProfilePatch.class);
    }

    /** Not 401, which would tell a client that its token has ended. */
    private static void requireRight(boolean right) {
        if (!right) {
            throw Problem.of(403, "wrong-password", "currentPassword", "This is not the current password.");
        }
    }
}

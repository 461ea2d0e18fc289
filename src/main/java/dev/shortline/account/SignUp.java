package dev.shortline.account;

import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import dev.shortline.platform.lock.Locks;
import dev.shortline.platform.sql.Entities;
import dev.shortline.platform.sql.SqlErrors;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Creates accounts. The name's lock is tried once, so that a rush for one name costs one password hash. The unique
 * index decides, with or without the lock.
 */
@Singleton
final class SignUp {

    record NewAccount(
            @Schema(maxLength = 64) String username,

            @Schema(minLength = 8, maxLength = 1024, format = "password")
            String password,

            @Schema(maxLength = 100) @Nullable String displayName,
            @Schema(defaultValue = Zones.DEFAULT) @Nullable String timeZone) {}

    private final Entities entities;
    private final Passwords passwords;
    private final Usernames usernames;
    private final DefaultGroups groups;
    private final Locks locks;
    private final Ids ids;
    private final Clock clock;

    SignUp(
            Entities entities,
            Passwords passwords,
            Usernames usernames,
            DefaultGroups groups,
            Locks locks,
            Ids ids,
            Clock clock) {
        this.entities = entities;
        this.passwords = passwords;
        this.usernames = usernames;
        this.groups = groups;
        this.locks = locks;
        this.ids = ids;
        this.clock = clock;
    }

    Uni<Account> create(NewAccount wanted) {
        Username name = Username.parse(wanted.username());
        String password = Passwords.acceptable(wanted.password());
        AccountRow row = newRow(name);
        row.displayName = Texts.optional("displayName", wanted.displayName(), Profiles.LONGEST_NAME);
        row.timeZone = Zones.known(wanted.timeZone());
        return locks.ifFreeOrDown("username:" + name.folded(), () -> storeIfAvailable(row, name, password))
                .invoke(SignUp::requireFree)
                .onFailure(SqlErrors::isDuplicate)
                .transform(duplicate -> taken())
                .map(stored -> row.toAccount());
    }

    /** Replicas that start together all try, and all but one find the name taken. */
    Uni<Void> createAdmin(String password) {
        AccountRow row = newRow(Username.ADMIN);
        row.admin = true;
        return store(row, Username.ADMIN, password)
                .onFailure(SqlErrors::isDuplicate)
                .recoverWithNull();
    }

    private Uni<Void> storeIfAvailable(AccountRow row, Username name, String password) {
        return usernames.isAvailable(name).invoke(SignUp::requireFree).chain(() -> store(row, name, password));
    }

    private Uni<Void> store(AccountRow row, Username name, String password) {
        return passwords
                .hash(password)
                .invoke(hash -> row.passwordHash = hash)
                .chain(() -> entities.transaction(() -> insert(row)).eventually(() -> usernames.remember(name)));
    }

    private Uni<Void> insert(AccountRow row) {
        return row.persistAndFlush().chain(() -> groups.createDefault(row.defaultGroupId, row.id));
    }

    private AccountRow newRow(Username name) {
        AccountRow row = new AccountRow();
        row.id = ids.next();
        row.username = name.text();
        row.foldedUsername = name.folded();
        row.timeZone = Zones.DEFAULT;
        row.enabled = true;
        row.defaultGroupId = ids.next();
        row.createdAt = clock.instant();
        return row;
    }

    private static void requireFree(boolean free) {
        if (!free) {
            throw taken();
        }
    }

    private static Problem taken() {
        return Problem.taken("username", "This name is taken.");
    }
}

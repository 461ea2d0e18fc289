package dev.shortline.account;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Entities;
import dev.shortline.platform.sql.Migrations;
import io.quarkus.logging.Log;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Creates the account {@code admin} at start-up, and lets the operator back into it. */
@Singleton
final class AdminAccount {
    private final AccountSettings settings;
    private final Entities entities;
    private final Passwords passwords;
    private final SignUp signUp;
    private final Bearers bearers;

    AdminAccount(AccountSettings settings, Entities entities, Passwords passwords, SignUp signUp, Bearers bearers) {
        this.settings = settings;
        this.entities = entities;
        this.passwords = passwords;
        this.signUp = signUp;
        this.bearers = bearers;
    }

    void start(@Observes StartupEvent event, Migrations migrations) throws Throwable {
        Optional<String> password = settings.adminPassword().map(AdminAccount::acceptable);
        if (password.isPresent()) {
            migrations.afterwards("admin-account", () -> provide(password.get(), settings.resetAdminPassword()));
        } else if (settings.resetAdminPassword()) {
            throw new ConfigurationException("SHORTLINE_RESET_ADMIN_PASSWORD needs SHORTLINE_ADMIN_PASSWORD");
        }
    }

    Uni<Void> provide(String password, boolean reset) {
        return entities.read(() -> AccountRow.named(Username.ADMIN.folded())).chain(admin -> {
            if (admin.isEmpty()) {
                return signUp.createAdmin(password);
            }
            return reset ? reset(admin.get().id, password) : Uni.createFrom().voidItem();
        });
    }

    private Uni<Void> reset(long id, String password) {
        return passwords
                .hash(password)
                .chain(hash -> entities.transaction(() -> AccountRow.lock(id).chain(row -> restore(row, hash))))
                .call(bearers::catchUp)
                .invoke(() -> Log.warn("The password of admin was reset. Now unset SHORTLINE_RESET_ADMIN_PASSWORD."));
    }

    private static Uni<Void> restore(AccountRow row, String hash) {
        row.admin = true;
        row.enabled = true;
        return row.changePassword(hash);
    }

    private static String acceptable(String password) {
        try {
            return Passwords.acceptable(password);
        } catch (Problem refusal) {
            throw new ConfigurationException("SHORTLINE_ADMIN_PASSWORD must be 8 to 1,024 characters long", refusal);
        }
    }
}

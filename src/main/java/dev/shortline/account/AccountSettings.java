package dev.shortline.account;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;

@ConfigMapping(prefix = "shortline")
public interface AccountSettings {

    enum Registration {
        CLOSED,
        OPEN
    }

    @WithDefault("closed")
    Registration registration();

    /** Creates the account {@code admin} if there is none. */
    Optional<String> adminPassword();

    /** Gives an existing {@code admin} that password again. */
    @WithDefault("false")
    boolean resetAdminPassword();

    @WithDefault("7d")
    Duration sessionLifetime();

    /** bcrypt's cost: each step doubles the work of hashing a password. */
    @WithDefault("10")
    int passwordCost();

    /** API requests a second for each account. Zero is no limit. */
    @WithDefault("200")
    int rateLimit();
}

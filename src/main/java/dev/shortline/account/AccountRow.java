package dev.shortline.account;

import dev.shortline.platform.http.Problem;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "accounts")
class AccountRow extends PanacheEntityBase {
    @Id
    long id;

    String username;

    @Column(name = "folded_username")
    String foldedUsername;

    @Column(name = "password_hash")
    String passwordHash;

    @Column(name = "display_name")
    @Nullable
    String displayName;

    @Column(name = "time_zone")
    String timeZone;

    @Column(name = "is_admin")
    boolean admin;

    boolean enabled;

    @Column(name = "default_group_id")
    long defaultGroupId;

    @Column(name = "created_at")
    Instant createdAt;

    static Uni<AccountRow> get(long id) {
        return get(id, LockModeType.NONE);
    }

    /** Whatever changes an account or adds to its credentials holds this lock, so that none misses another's work. */
    static Uni<AccountRow> lock(long id) {
        return get(id, LockModeType.PESSIMISTIC_WRITE);
    }

    static Uni<Optional<AccountRow>> named(String foldedUsername) {
        return AccountRow.<AccountRow>find("foldedUsername", foldedUsername)
                .firstResult()
                .map(Optional::ofNullable);
    }

    /** Guesses at an account's password count together, wherever they are made. */
    static String subject(String foldedUsername) {
        return "account:" + foldedUsername;
    }

    private static Uni<AccountRow> get(long id, LockModeType lock) {
        return AccountRow.<AccountRow>findById(id, lock).onItem().ifNull().failWith(() -> Problem.notFound("account"));
    }

    /** Signs the account out everywhere. */
    Uni<Void> changePassword(String hash) {
        passwordHash = hash;
        return CredentialRow.revokeSessions(id);
    }

    Account toAccount() {
        return new Account(
                Long.toString(id),
                username,
                displayName,
                timeZone,
                admin,
                enabled,
                Long.toString(defaultGroupId),
                createdAt);
    }
}

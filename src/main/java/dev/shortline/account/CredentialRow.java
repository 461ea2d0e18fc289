package dev.shortline.account;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A sign-in token or an API key that has not been revoked. */
@Entity
@Table(name = "credentials")
class CredentialRow extends PanacheEntityBase {

    enum Kind {
        SESSION,
        API_KEY
    }

    @Id
    long id;

    byte[] digest;

    @Column(name = "account_id")
    long accountId;

    @Enumerated(EnumType.STRING)
    Kind kind;

    String name = "";

    String hint = "";

    @Column(name = "read_only")
    boolean readOnly;

    @Column(name = "created_at")
    Instant createdAt;

    @Column(name = "expires_at")
    @Nullable
    Instant expiresAt;

    static CredentialRow of(long id, long accountId, Kind kind, String token, Instant now) {
        CredentialRow row = new CredentialRow();
        row.id = id;
        row.accountId = accountId;
        row.kind = kind;
        row.digest = Digest.of(token).bytes();
        row.createdAt = now;
        return row;
    }

    static Uni<Void> revokeSessions(long accountId) {
        return delete("accountId = ?1 and kind = ?2", accountId, Kind.SESSION).replaceWithVoid();
    }
}

package dev.shortline.group;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

@Entity
@Table(name = "link_groups")
class GroupRow extends PanacheEntityBase {
    @Id
    long id;

    @Column(name = "owner_id")
    long ownerId;

    String name;

    @Column(name = "created_at")
    Instant createdAt;
}

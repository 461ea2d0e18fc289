package dev.shortline.group;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;

@Entity
@Table(name = "group_members")
@IdClass(MemberRow.Key.class)
class MemberRow extends PanacheEntityBase {

    record Key(long accountId, long groupId) {}

    @Id
    @Column(name = "account_id")
    long accountId;

    @Id
    @Column(name = "group_id")
    long groupId;

    @Enumerated(EnumType.STRING)
    Role role;

    @Column(name = "sort_key")
    long sortKey;

    /** The new group's id, as the sort key, puts it at the end of its owner's list. */
    static Uni<Void> addOwner(long accountId, long groupId) {
        MemberRow row = new MemberRow();
        row.accountId = accountId;
        row.groupId = groupId;
        row.role = Role.OWNER;
        row.sortKey = groupId;
        return row.persist().replaceWithVoid();
    }

    /** Makes changes take turns. A lock on the group's own row would hold up the creation of its links too. */
    static Uni<MemberRow> lock(long accountId, long groupId) {
        return MemberRow.<MemberRow>findById(new Key(accountId, groupId), LockModeType.PESSIMISTIC_WRITE)
                .onItem()
                .ifNull()
                .failWith(Access::noSuchGroup);
    }
}

package dev.shortline.transfer;

import static dev.shortline.transfer.Transfers.await;

import dev.shortline.account.Caller;
import dev.shortline.group.Access;
import dev.shortline.group.Membership;
import dev.shortline.group.Right;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The groups that a caller may edit at one moment. An import asks anew for each batch. */
final class EditableGroups {
    private final Map<Long, Membership> byId = new HashMap<>();
    private final Map<String, Membership> byName = new HashMap<>();

    /** Of groups with one name, the caller's own and then the oldest answers to it. */
    EditableGroups(Caller caller, Access access, Sql sql) {
        await(access.visible(caller)).stream()
                .filter(group -> group.role().grants(Right.EDIT))
                .forEach(group -> byId.put(group.groupId(), group));
        Map<Long, String> names = new HashMap<>();
        await(sql.each(
                new SqlText("SELECT id, name FROM link_groups WHERE id IN ").list(byId.keySet()),
                row -> names.put(row.getLong(0), row.getString(1))));
        byId.values().stream()
                .sorted(Comparator.comparing((Membership group) -> group.ownerId() != caller.accountId())
                        .thenComparingLong(Membership::groupId))
                .forEach(group -> byName.putIfAbsent(names.getOrDefault(group.groupId(), ""), group));
    }

    boolean has(long groupId) {
        return byId.containsKey(groupId);
    }

    Optional<Membership> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    void add(String name, Membership group) {
        byId.put(group.groupId(), group);
        byName.put(name, group);
    }
}

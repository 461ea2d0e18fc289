package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who holds some addresses, and the statements that claim the rest. The table's primary key has the last word. */
public final class AddressRows {
    private static final String INSERT = ";INSERT INTO addresses (address, owner_id, link_id) VALUES ";

    private record Claim(String address, Link link) {}

    private final Map<String, Holder> holders;

    private AddressRows(Map<String, Holder> holders) {
        this.holders = holders;
    }

    public static Uni<AddressRows> read(Statements sql, Collection<String> addresses) {
        if (addresses.isEmpty()) {
            return Uni.createFrom().item(new AddressRows(Map.of()));
        }
        SqlText select =
                new SqlText("SELECT address, owner_id, link_id FROM addresses WHERE address IN ").list(addresses);
        return sql.map(AddressRows::address, row -> new Holder(row.getLong(1), row.getLong(2)), select)
                .map(AddressRows::new);
    }

    /**
     * Keeps the domains registered until the transaction ends, or fails if one no longer is. A removal deletes
     * the domain's own address before it looks for links, so one of the two waits for the other and then gives way.
     */
    public static Uni<Void> holdDomains(Statements tx, Set<String> domains) {
        if (domains.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        SqlText lock = new SqlText("SELECT address FROM addresses WHERE address IN ")
                .list(domains.stream().map(Domain::address).toList())
                .add(" LOCK IN SHARE MODE");
        return tx.list(AddressRows::address, lock)
                .invoke(held -> domains.forEach(domain -> requireHeld(domain, held)))
                .replaceWithVoid();
    }

    /** Appends the statement that passes on, or gives up, addresses of links that the transaction has locked. */
    public static void reassign(SqlText transaction, Map<String, Holder> holders) {
        if (!holders.isEmpty()) {
            transaction
                    .add(INSERT)
                    .rows(holders.entrySet(), held -> columns(held.getKey(), held.getValue()))
                    .add(" ON DUPLICATE KEY UPDATE owner_id = VALUES(owner_id), link_id = VALUES(link_id)");
        }
    }

    Map<String, Holder> holders() {
        return holders;
    }

    /** Why the link cannot have its names, if it cannot. */
    Optional<Problem> refusal(Link link) {
        List<String> addresses = link.names().addresses();
        for (int i = 0; i < addresses.size(); i++) {
            Holder holder = holders.get(addresses.get(i));
            if (holder != null && !mayUse(link, holder)) {
                return Optional.of(Problem.taken(i == 0 ? "code" : "aliases[" + (i - 1) + "]", "This code is taken."));
            }
        }
        return Optional.empty();
    }

    public void requireFree(Link link) {
        Optional<Problem> taken = refusal(link);
        if (taken.isPresent()) {
            throw taken.get();
        }
    }

    /** Appends the statements that give the links those of their addresses that they do not have yet. */
    public void claim(SqlText transaction, List<Link> links) {
        List<Claim> claims = new ArrayList<>();
        for (Link link : links) {
            for (String address : link.names().addresses()) {
                Holder holder = holders.get(address);
                if (holder == null || holder.linkId() == null) {
                    claims.add(new Claim(address, link));
                }
            }
        }
        claims.stream()
                .filter(claim -> holders.containsKey(claim.address()))
                .forEach(claim -> vacate(transaction, claim));
        if (!claims.isEmpty()) {
            transaction.add(INSERT).rows(claims, claim -> columns(claim.address(), Holder.of(claim.link())));
        }
    }

    private static void requireHeld(String domain, List<String> held) {
        if (!held.contains(Domain.address(domain))) {
            throw Domain.notRegistered(domain);
        }
    }

    static String address(Row row) {
        return row.getBuffer("address").toString();
    }

    private static @Nullable Object[] columns(String address, Holder holder) {
        return SqlText.row(address, holder.ownerId(), holder.linkId());
    }

    private static void vacate(SqlText transaction, Claim claim) {
        transaction
                .add(";DELETE FROM addresses WHERE link_id IS NULL AND owner_id = ")
                .number(claim.link().ownerId())
                .add(" AND address = ")
                .value(claim.address());
    }

    private static boolean mayUse(Link link, Holder holder) {
        return holder.linkId() == null ? holder.ownerId() == link.ownerId() : holder.linkId() == link.id();
    }
}

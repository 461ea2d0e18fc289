package dev.shortline.link.edit;

import dev.shortline.group.Right;
import dev.shortline.link.AddressRows;
import dev.shortline.link.Holder;
import dev.shortline.link.Link;
import dev.shortline.link.LinkEvents;
import dev.shortline.link.LinkListener;
import dev.shortline.link.LinkMoves;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Removes recycled links for good. Their terms and history go with their rows; their addresses stay reserved. */
@Singleton
final class Purges {
    private final LinkEvents events;
    private final LinkMoves moves;

    Purges(LinkEvents events, LinkMoves moves) {
        this.events = events;
        this.moves = moves;
    }

    Write write(Rights rights) {
        return new Purging(rights);
    }

    private final class Purging implements Write {
        private final Rights rights;

        Purging(Rights rights) {
            this.rights = rights;
        }

        @Override
        public Link decide(Link stored) {
            if (!rights.require(stored, Right.OWN).recycled()) {
                throw Problem.of(409, "not-recycled", "Only a link in the bin can be purged. Recycle it first.");
            }
            return stored;
        }

        @Override
        public Set<Long> groupsToLock(Set<Long> groupIds) {
            return groupIds;
        }

        @Override
        public Uni<Void> store(Statements tx, List<Rewrite> accepted) {
            List<Link> links = accepted.stream().map(Rewrite::before).toList();
            List<Long> ids = links.stream().map(Link::id).toList();
            SqlText statements = new SqlText("DELETE FROM links WHERE id IN ")
                    .list(ids)
                    .add(";DELETE FROM link_caps WHERE link_id IN ")
                    .list(ids);
            AddressRows.reassign(statements, givenUp(links));
            events.append(statements, LinkListener.Event.PURGED, links);
            return tx.run(statements).chain(() -> moves.purged(tx, ids));
        }
    }

    private static Map<String, Holder> givenUp(List<Link> links) {
        Map<String, Holder> holders = new TreeMap<>();
        links.forEach(
                link -> link.names().addresses().forEach(address -> holders.put(address, Holder.givenUpBy(link))));
        return holders;
    }
}

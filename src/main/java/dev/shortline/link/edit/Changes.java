package dev.shortline.link.edit;

import dev.shortline.link.AddressRows;
import dev.shortline.link.ClickCaps;
import dev.shortline.link.GroupSizes;
import dev.shortline.link.Holder;
import dev.shortline.link.Link;
import dev.shortline.link.LinkEvents;
import dev.shortline.link.LinkListener;
import dev.shortline.link.LinkLookups;
import dev.shortline.link.LinkMoves;
import dev.shortline.link.LinkRows;
import dev.shortline.link.LinkTerms;
import dev.shortline.link.TagSizes;
import dev.shortline.platform.sql.SqlErrors;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stores a link's new version, with all that follows from it: addresses, terms, history, cap, events and counts. */
@Singleton
final class Changes {
    private final History history;
    private final LinkEvents events;
    private final LinkMoves moves;
    private final Clock clock;

    Changes(History history, LinkEvents events, LinkMoves moves, Clock clock) {
        this.history = history;
        this.events = events;
        this.moves = moves;
        this.clock = clock;
    }

    Write write(Change change) {
        return new Revising(change);
    }

    private final class Revising implements Write {
        private final Change change;

        Revising(Change change) {
            this.change = change;
        }

        @Override
        public Link decide(Link stored) {
            Link edited = change.edit().apply(stored);
            return edited.equals(stored) ? stored : edited.nextVersion(clock.instant());
        }

        @Override
        public Set<Long> groupsToLock(Set<Long> groupIds) {
            Long target = change.toGroupId();
            return target == null || groupIds.equals(Set.of(target))
                    ? Set.of()
                    : Stream.concat(groupIds.stream(), Stream.of(target)).collect(Collectors.toSet());
        }

        @Override
        public Uni<Void> store(Statements tx, List<Rewrite> accepted) {
            List<Rewrite> changed = accepted.stream()
                    .filter(link -> link.before().version() != link.after().version())
                    .toList();
            if (changed.isEmpty()) {
                return Uni.createFrom().voidItem();
            }
            SqlText statements = LinkRows.overwrite(after(changed));
            return claimAddresses(tx, statements, after(changed, Rewrite::gainsAddresses))
                    .chain(() -> tx.run(withConsequences(statements, changed)))
                    .onFailure(failure -> change.toGroupId() != null && SqlErrors.isMissingParent(failure))
                    .transform(groupDeleted -> LinkLookups.noGroup())
                    .chain(() -> moveCounts(tx, after(changed, Rewrite::moves)))
                    .chain(() -> TagSizes.replace(tx, before(changed), after(changed)));
        }

        /** Only an edit of one link adds addresses, so a taken one may fail the whole transaction. */
        private Uni<?> claimAddresses(Statements tx, SqlText statements, List<Link> links) {
            List<String> addresses = links.stream()
                    .flatMap(link -> link.names().addresses().stream())
                    .toList();
            return AddressRows.holdDomains(tx, Link.domains(links))
                    .chain(() -> AddressRows.read(tx, addresses))
                    .invoke(held -> links.forEach(held::requireFree))
                    .invoke(held -> held.claim(statements, links));
        }

        private SqlText withConsequences(SqlText statements, List<Rewrite> changed) {
            Map<String, Holder> holders = new TreeMap<>();
            changed.forEach(link -> holders.putAll(link.newHolders()));
            AddressRows.reassign(statements, holders);
            LinkTerms.replace(statements, after(changed));
            GroupSizes.replace(statements, before(changed), after(changed));
            history.append(statements, change, changed);
            after(changed, Changes::gainsCap)
                    .forEach(link -> ClickCaps.startAt(statements, link.id(), change.clicks()));
            events.append(statements, LinkListener.Event.RECYCLED, after(changed, Changes::recycles));
            return events.append(statements, LinkListener.Event.CHANGED, after(changed, link -> !recycles(link)));
        }

        private Uni<Void> moveCounts(Statements tx, List<Link> moved) {
            return moved.isEmpty()
                    ? Uni.createFrom().voidItem()
                    : moves.moved(
                            tx,
                            moved.stream().map(Link::id).toList(),
                            moved.getFirst().groupId());
        }
    }

    private static boolean gainsCap(Rewrite link) {
        return link.before().routing().maxClicks() == null
                && link.after().routing().maxClicks() != null;
    }

    private static boolean recycles(Rewrite link) {
        return !link.before().recycled() && link.after().recycled();
    }

    private static List<Link> before(List<Rewrite> links) {
        return links.stream().map(Rewrite::before).toList();
    }

    private static List<Link> after(List<Rewrite> links) {
        return links.stream().map(Rewrite::after).toList();
    }

    private static List<Link> after(List<Rewrite> links, Predicate<Rewrite> wanted) {
        return links.stream().filter(wanted).map(Rewrite::after).toList();
    }
}

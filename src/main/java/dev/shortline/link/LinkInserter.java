package dev.shortline.link;

import dev.shortline.link.cache.AddressCache;
import dev.shortline.link.cache.CacheOutbox;
import dev.shortline.platform.Coalescer;
import dev.shortline.platform.Futures;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.NewRow;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlErrors;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Stores new links, as many to a commit as are waiting. A link that cannot be stored fails alone: chosen codes that are
 * taken are weeded out beforehand, and a batch that MySQL still refuses is halved until the culprit stands by itself.
 *
 * <p>The next batch starts as soon as one has committed, while Redis is still being told of that.
 */
@Singleton
final class LinkInserter {
    private static final int BATCH = 500;
    private static final int BATCH_WEIGHT = 1 << 20;

    private final Sql sql;
    private final AddressCache cache;
    private final CacheOutbox outbox;
    private final LinkEvents events;
    private final Coalescer<NewLink, Future<Void>> batches;

    LinkInserter(Pools pools, AddressCache cache, CacheOutbox outbox, LinkEvents events, Vertx vertx) {
        this.sql = pools.open("creation", 2, Duration.ofSeconds(10));
        this.cache = cache;
        this.outbox = outbox;
        this.events = events;
        this.batches = Coalescer.of(vertx, Coalescer.Limits.of(BATCH).evenly(), this::insertAll);
    }

    /** Ends once the link is committed and Redis has been told. */
    Uni<Link> insert(NewLink link) {
        return Futures.uni(() -> batches.submit(link).compose(outcome -> outcome))
                .replaceWith(link.link());
    }

    private Uni<List<Future<Void>>> insertAll(List<NewLink> links) {
        return Steps.flatMap(Steps.chunks(links, BATCH_WEIGHT, NewLink::weight), this::insertBatch);
    }

    private Uni<List<Future<Void>>> insertBatch(List<NewLink> links) {
        Batch batch = new Batch();
        return cache.doubtful(links.stream().flatMap(NewLink::chosenAddresses).toList())
                .call(doubtful -> batch.store(links, doubtful))
                .replaceWith(() -> links.stream().map(batch::outcome).toList());
    }

    private static List<String> addresses(List<NewLink> links) {
        return links.stream()
                .flatMap(link -> link.link().names().addresses().stream())
                .toList();
    }

    private static Map<String, String> entries(List<Link> links) {
        Map<String, String> entries = new HashMap<>();
        for (Link link : links) {
            String entry = Entries.of(link.target());
            link.names().addresses().forEach(address -> entries.put(address, entry));
        }
        return entries;
    }

    private final class Batch {
        /** For each link that is settled: its failure, or its delivery to Redis. */
        private final Map<Long, Future<Void>> outcomes = new HashMap<>();

        Future<Void> outcome(NewLink link) {
            return Objects.requireNonNull(outcomes.get(link.link().id()));
        }

        /** MySQL is asked beforehand only about the doubtful addresses. Its primary key guards the rest. */
        Uni<Void> store(List<NewLink> links, Collection<String> doubtful) {
            return AddressRows.read(sql, doubtful)
                    .chain(held -> commit(withoutTaken(links, held), held))
                    .onFailure()
                    .recoverWithUni(failure -> recover(links, failure));
        }

        private List<NewLink> withoutTaken(List<NewLink> links, AddressRows held) {
            links.forEach(link -> held.refusal(link.link()).ifPresent(problem -> fail(link, problem)));
            return links.stream()
                    .filter(link -> !outcomes.containsKey(link.link().id()))
                    .toList();
        }

        private Uni<Void> commit(List<NewLink> batch, AddressRows held) {
            if (batch.isEmpty()) {
                return Uni.createFrom().voidItem();
            }
            List<Link> links = batch.stream().map(NewLink::link).toList();
            SqlText tx = LinkRows.insert(links);
            held.claim(tx, links);
            LinkTerms.add(tx, links);
            NewRow.insertAll(
                    tx,
                    batch.stream().flatMap(link -> link.alongside().stream()).toList());
            events.append(tx, LinkListener.Event.CREATED, links);
            CacheOutbox.Notice notice = outbox.append(tx, addresses(batch));
            GroupSizes.add(tx, links);
            TagSizes.add(tx, links);
            return run(tx, Link.domains(links)).invoke(() -> publish(links, notice));
        }

        /** One round trip, unless there are domains to hold first. */
        private Uni<Void> run(SqlText statements, Set<String> domains) {
            return domains.isEmpty()
                    ? sql.atomically(statements)
                    : sql.transaction(tx -> AddressRows.holdDomains(tx, domains).call(() -> tx.run(statements)));
        }

        private void publish(List<Link> links, CacheOutbox.Notice notice) {
            Future<Void> delivery = Futures.start(outbox.deliver(notice, entries(links)));
            links.forEach(link -> outcomes.put(link.id(), delivery));
        }

        private Uni<Void> recover(List<NewLink> links, Throwable failure) {
            if (failure instanceof Unavailable) {
                links.forEach(link -> fail(link, failure));
                return Uni.createFrom().voidItem();
            }
            return links.size() > 1 ? storeHalves(links) : explain(links.getFirst(), failure);
        }

        private Uni<Void> storeHalves(List<NewLink> links) {
            List<NewLink> first = links.subList(0, links.size() / 2);
            List<NewLink> second = links.subList(first.size(), links.size());
            return store(first, addresses(first)).chain(() -> store(second, addresses(second)));
        }

        /** The link's code is taken, or its group or domain has just been deleted, or else the failure stands. */
        private Uni<Void> explain(NewLink link, Throwable failure) {
            return AddressRows.read(sql, link.link().names().addresses())
                    .invoke(held -> withoutTaken(List.of(link), held))
                    .onFailure()
                    .recoverWithNull()
                    .invoke(() -> fail(link, SqlErrors.isMissingParent(failure) ? Problem.notFound("group") : failure))
                    .replaceWithVoid();
        }

        private void fail(NewLink link, Throwable failure) {
            outcomes.putIfAbsent(link.link().id(), Future.failedFuture(failure));
        }
    }
}

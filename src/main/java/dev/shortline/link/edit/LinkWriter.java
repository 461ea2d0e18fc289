package dev.shortline.link.edit;

import dev.shortline.group.GroupLocks;
import dev.shortline.link.Link;
import dev.shortline.link.LinkRows;
import dev.shortline.link.Links;
import dev.shortline.link.cache.CacheOutbox;
import dev.shortline.platform.Futures;
import dev.shortline.platform.Workers;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlErrors;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;

/**
 * The one way in which stored links change. It locks their rows before it reads them, so every decision is about the
 * latest version and no concurrent edit is lost. Redis is told before the answer, and also when nobody waits for one.
 *
 * <p>Redis is told even of a write that changed nothing: it may repeat one that has committed but is still on its way
 * there, and must not be acknowledged first.
 */
@Singleton
final class LinkWriter {
    /** After losing a race for a code, the next go sees who has it. */
    private static final int CLAIM_RETRIES = 2;

    private record Commit(Map<Long, Outcome> outcomes, CacheOutbox.Notice notice) {}

    private final Sql sql;
    private final Links links;
    private final GroupLocks locks;
    private final CacheOutbox outbox;
    private final Workers workers;

    LinkWriter(Sql sql, Links links, GroupLocks locks, CacheOutbox outbox, Workers workers) {
        this.sql = sql;
        this.links = links;
        this.locks = locks;
        this.outbox = outbox;
        this.workers = workers;
    }

    /** Fails with the link's problem, if it has one. */
    Uni<Link> one(long id, Write write) {
        return Uni.createFrom()
                .item(() -> new HashMap<Long, Outcome>())
                .call(outcomes -> Futures.unstoppable(inPortions(List.of(id), write, outcomes::put)))
                .map(outcomes -> outcomes.getOrDefault(id, Outcome.MISSING).orThrow());
    }

    /** Commits portion by portion, and reports on each link that exists. */
    Uni<Void> each(List<Long> ids, Write write, BiConsumer<Long, Outcome> report) {
        return workers.run(inPortions(ids, write, report));
    }

    /** Gives how many links were not refused. */
    Uni<Long> all(Multi<List<Long>> ids, Write write) {
        AtomicLong accepted = new AtomicLong();
        BiConsumer<Long, Outcome> count = (id, outcome) -> accepted.addAndGet(outcome.problem() == null ? 1 : 0);
        return Futures.unstoppable(ids.call(some -> each(some, write, count))
                .onItem()
                .ignoreAsUni()
                .replaceWith(accepted::get));
    }

    private Uni<Void> inPortions(List<Long> ids, Write write, BiConsumer<Long, Outcome> report) {
        return links.portions(ids)
                .chain(portions -> Steps.each(
                        portions,
                        portion ->
                                underLock(portion, write).map(Commit::outcomes).invoke(done -> done.forEach(report))));
    }

    /** Redis is told afterwards, since the next in line would otherwise wait for a Redis that is down. */
    private Uni<Commit> underLock(Links.Portion portion, Write write) {
        Set<Long> groups = write.groupsToLock(portion.groupIds());
        Uni<Commit> commit = commit(portion.ids(), write);
        return (groups.isEmpty() ? commit : locks.writing(groups, () -> commit))
                .call(done -> outbox.deliver(done.notice()));
    }

    private Uni<Commit> commit(List<Long> ids, Write write) {
        SqlText lock = new SqlText("SELECT * FROM links FORCE INDEX (PRIMARY) WHERE id IN ")
                .list(ids)
                .add(" ORDER BY id FOR UPDATE");
        return sql.transaction(tx -> tx.list(LinkRows::read, lock).chain(stored -> apply(tx, stored, write)))
                .onFailure(SqlErrors::isDuplicate)
                .retry()
                .atMost(CLAIM_RETRIES);
    }

    private Uni<Commit> apply(Statements tx, List<Link> stored, Write write) {
        Map<Long, Outcome> outcomes = new HashMap<>();
        List<Rewrite> accepted = new ArrayList<>();
        for (Link link : stored) {
            try {
                Link after = write.decide(link);
                accepted.add(new Rewrite(link, after));
                outcomes.put(link.id(), new Outcome(after, null));
            } catch (Problem refusal) {
                outcomes.put(link.id(), new Outcome(null, refusal));
            }
        }
        return write.store(tx, accepted)
                .chain(() -> outbox.store(
                        tx, accepted.stream().flatMap(Rewrite::addresses).toList()))
                .map(notice -> new Commit(outcomes, notice));
    }
}

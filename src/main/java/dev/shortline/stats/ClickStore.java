package dev.shortline.stats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.shortline.group.GroupLocks;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlErrors;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.summary.Pace;
import dev.shortline.stats.table.ClickKey;
import dev.shortline.stats.table.StoredClick;
import dev.shortline.stats.table.Terms;
import io.quarkus.arc.All;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Stores clicks with their counts and totals, in one transaction, each click exactly once.
 *
 * <p>A click's primary key is the same on every delivery. Repeats are rare, so a call first takes all its clicks for
 * new. If the key refuses one, the transaction is rolled back and runs again without those that are there already.
 */
@Singleton
public final class ClickStore {
    private static final int CONNECTIONS = 8;
    private static final Duration STATEMENT_DEADLINE = Duration.ofSeconds(20);
    private static final int INSERTED_ROWS = 2_000;
    private static final int CHECKED_ROWS = 300;
    private static final int RACES = 3;

    private final Sql sql;
    private final Terms terms;
    private final LinkGroups linkGroups;
    private final GroupLocks locks;
    private final Ledger ledger;
    private final Retention retention;
    private final List<ClickListener> listeners;
    private final Pace pace;

    ClickStore(
            Pools pools,
            Terms terms,
            LinkGroups linkGroups,
            GroupLocks locks,
            Ledger ledger,
            Retention retention,
            Pace pace,
            @All List<ClickListener> listeners) {
        this.sql = pools.open("clicks", CONNECTIONS, STATEMENT_DEADLINE);
        this.terms = terms;
        this.linkGroups = linkGroups;
        this.locks = locks;
        this.ledger = ledger;
        this.retention = retention;
        this.pace = pace;
        this.listeners = listeners;
    }

    /** Gives the number of clicks that were new. Those of purged links and those past retention are dropped. */
    public Uni<Integer> store(List<ClickBatch> batches) {
        return store(batches, listeners);
    }

    /** The same for clicks from a file, which are news to nobody but {@link EarlierClicks}. */
    public Uni<Integer> storeImported(List<ClickBatch> batches) {
        return store(batches, List.of(EarlierClicks::replace));
    }

    /** How many of the clicks would be new, if their links exist. Nothing is stored. */
    public Uni<Integer> countNew(List<ClickBatch> batches) {
        return unseen(sql, retained(NewClick.of(batches, Map.of()))).map(List::size);
    }

    private Uni<Integer> store(List<ClickBatch> batches, List<ClickListener> told) {
        return Uni.createFrom()
                .item(() -> NewClick.terms(batches))
                .chain(this::intern)
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(termIds -> NewClick.of(batches, termIds))
                .chain(clicks -> linkGroups.of(sql, linkIds(clicks)).chain(groups -> write(clicks, groups, told)))
                .invoke(pace::stored);
    }

    private Uni<Map<String, Integer>> intern(Map<String, String> termsByText) {
        return terms.intern(sql, Set.copyOf(termsByText.values())).map(ids -> {
            Map<String, Integer> idsByText = new HashMap<>();
            termsByText.forEach((text, term) -> idsByText.put(text, ids.get(term)));
            return idsByText;
        });
    }

    private Uni<Integer> write(List<NewClick> clicks, Map<Long, Long> groups, List<ClickListener> told) {
        List<NewClick> kept = retained(clicks).stream()
                .filter(click -> groups.containsKey(click.key().linkId()))
                .toList();
        if (kept.isEmpty()) {
            return Uni.createFrom().item(0);
        }
        Uni<Integer> onlyNew = sql.transaction(tx -> unseen(tx, kept).chain(unseen -> insert(tx, unseen, groups, told)))
                .onFailure(SqlErrors::isDuplicate)
                .retry()
                .atMost(RACES);
        return locks.reading(
                Set.copyOf(groups.values()),
                () -> sql.transaction(tx -> insert(tx, kept, groups, told))
                        .onFailure(SqlErrors::isDuplicate)
                        .recoverWithUni(onlyNew));
    }

    private List<NewClick> retained(List<NewClick> clicks) {
        long oldestKept = retention.oldestKept();
        return clicks.stream().filter(click -> click.key().time() >= oldestKept).toList();
    }

    /** Rows come before counts, so that other consumers wait for the counts' locks as briefly as can be. */
    private Uni<Integer> insert(
            Statements tx, List<NewClick> clicks, Map<Long, Long> believedGroups, List<ClickListener> told) {
        List<StoredClick> rows = clicks.stream().map(NewClick::row).toList();
        return Steps.inChunks(rows, INSERTED_ROWS, chunk -> tx.run(StoredClick.insert(chunk)))
                .chain(() -> ledger.book(tx, Count.of(rows)))
                .invoke(groups -> linkGroups.correct(believedGroups, groups))
                .call(groups -> tell(tx, told, clicks, groups))
                .replaceWith(rows.size());
    }

    private static Uni<List<NewClick>> unseen(Statements tx, List<NewClick> clicks) {
        Set<ClickKey> seen = new HashSet<>();
        return Steps.inChunks(
                        clicks.stream().map(NewClick::key).toList(),
                        CHECKED_ROWS,
                        keys -> tx.each(ClickKey.selectAmong(keys), row -> seen.add(ClickKey.read(row))))
                .replaceWith(() -> clicks.stream()
                        .filter(click -> !seen.contains(click.key()))
                        .toList());
    }

    private static Uni<Void> tell(
            Statements tx, List<ClickListener> told, List<NewClick> clicks, Map<Long, Long> groups) {
        Set<Long> groupIds =
                groups.values().stream().filter(id -> id != Ledger.NO_GROUP).collect(toSet());
        Map<Long, List<EnrichedClick>> byGroup = new HashMap<>();
        return Steps.each(
                groupIds.isEmpty() ? List.of() : told,
                listener -> listener.stored(tx, groupIds, groupId -> {
                    if (byGroup.isEmpty()) {
                        byGroup.putAll(byGroup(clicks, groups));
                    }
                    return byGroup.getOrDefault(groupId, List.of());
                }));
    }

    private static Map<Long, List<EnrichedClick>> byGroup(List<NewClick> clicks, Map<Long, Long> groups) {
        return clicks.stream()
                .map(NewClick::click)
                .collect(groupingBy(click -> groups.getOrDefault(click.linkId(), Ledger.NO_GROUP)));
    }

    private static Set<Long> linkIds(List<NewClick> clicks) {
        return clicks.stream().map(click -> click.key().linkId()).collect(toSet());
    }
}

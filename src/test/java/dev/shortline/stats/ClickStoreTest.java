package dev.shortline.stats;

import static dev.shortline.stats.Clicks.batch;
import static dev.shortline.stats.Workbench.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;

import dev.shortline.link.LinkMoves;
import dev.shortline.platform.sql.Sql;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ClickStoreTest {
    private static final Instant JUNE = Instant.parse("2026-06-10T00:00:00Z");
    private static final long DAY = Duration.ofDays(1).toMillis();
    private static Api user;

    @Inject
    Workbench bench;

    @Inject
    ClickStore store;

    @Inject
    RecordingListener listener;

    @Inject
    LinkMoves moves;

    @Inject
    Sql sql;

    private final Clicks clicks = new Clicks(1);
    private String group;
    private List<Long> links;

    @BeforeEach
    void makeLinks() {
        user = user == null ? Api.newUser() : user;
        group = user.newGroup();
        links = Workbench.newLinks(user, group, 3);
    }

    @AfterEach
    void countsEqualTheClickLog() {
        bench.assertBooksBalance(group);
    }

    @Test
    void aBatchDeliveredAgainCountsOnce() {
        ClickBatch first = batch(some(2_500));
        ClickBatch second = batch(some(700));

        assertThat(bench.store(first, first)).isEqualTo(2_500);
        assertThat(bench.store(first)).isZero();
        assertThat(bench.store(second, first)).isEqualTo(700);
        assertThat(rows()).isEqualTo(3_200);
    }

    @Test
    void consumersRacingOverTheSameBatchStoreItOnce() {
        List<ClickBatch> batches = List.of(batch(some(1_000)));

        List<Integer> stored = done(Uni.join()
                .all(Stream.generate(() -> store.store(batches)).limit(4).toList())
                .andFailFast());

        assertThat(stored).containsExactlyInAnyOrder(1_000, 0, 0, 0);
    }

    @Test
    void equalClicksInTheSameMillisecondAllCount() {
        EnrichedClick click = Clicks.plain(links.getFirst(), JUNE, 1);

        assertThat(bench.store(batch(List.of(click, click)), batch(List.of(click))))
                .isEqualTo(3);
    }

    @Test
    void aFailedTransactionLeavesNothingAndCanBeRepeated() {
        ClickBatch batch = batch(some(100));
        listener.byGroup.put(
                Long.valueOf(group), heard -> Uni.createFrom().failure(new IllegalStateException("No room")));

        assertThatThrownBy(() -> bench.store(batch)).hasMessage("No room");
        assertThat(rows()).isZero();

        listener.byGroup.clear();
        assertThat(bench.store(batch)).isEqualTo(100);
    }

    @Test
    void listenersHearOfEachLiveClickOnce() {
        List<EnrichedClick> heard = new ArrayList<>();
        listener.byGroup.put(
                Long.valueOf(group), news -> Uni.createFrom().voidItem().invoke(() -> heard.addAll(news)));
        ClickBatch live = batch(some(50));

        bench.store(live);
        bench.store(live);
        done(store.storeImported(List.of(batch(some(50)))));

        assertThat(heard).containsExactlyInAnyOrderElementsOf(live.clicks());
    }

    @Test
    void anyTextAndAnyTimeCanBeStored() {
        long link = links.getFirst();
        List<String> texts = List.of("it's \\ \"x\"; --", "🚀 路径", "a", "a ", "A", "half \uD83D", "x".repeat(70_000));

        bench.store(texts.stream().map(text -> Clicks.from(link, JUNE, 1, text)).toList());
        bench.store(List.of(
                Clicks.plain(link, Instant.ofEpochMilli(Long.MIN_VALUE), 1),
                Clicks.plain(link, Instant.ofEpochMilli(Long.MAX_VALUE), 1)));

        assertThat(user.get("/links/{id}/clicks", link).jsonPath().getList("items.referrer", String.class))
                .hasSize(9)
                .containsAll(texts.subList(0, 5))
                .contains("half ?", "x".repeat(65_536));
    }

    @Test
    void aLinkThatMovesDuringItsFirstClickKeepsIt() {
        String other = user.newGroup();
        for (long link : Workbench.newLinks(user, other, 20)) {
            CompletableFuture<Void> moving = CompletableFuture.runAsync(() -> bench.move(link, group));
            assertThat(bench.store(List.of(Clicks.plain(link, JUNE, 1)))).isOne();
            moving.join();
        }
        bench.assertBooksBalance(other);
    }

    @Test
    void clicksInFlightDuringMovesLandInTheNewGroup() {
        String other = user.newGroup();
        List<List<EnrichedClick>> deliveries =
                Stream.generate(() -> some(200)).limit(20).toList();

        CompletableFuture<Void> storing = CompletableFuture.runAsync(() -> deliveries.forEach(bench::store));
        for (int move = 0; !storing.isDone(); move++) {
            bench.move(links.getFirst(), move % 2 == 0 ? other : group);
        }
        storing.join();
        bench.move(links.getFirst(), other);

        bench.assertBooksBalance(other);
        assertThat(rows()).isEqualTo(4_000);
    }

    @Test
    void allOfAGroupsLinksMoveAtOnce() {
        List<EnrichedClick> stored = some(500);
        bench.store(stored);
        String other = user.newGroup();
        long from = Long.parseLong(group);
        long to = Long.parseLong(other);

        done(sql.transaction(tx -> tx.run("UPDATE links SET group_id = ? WHERE group_id = ?", to, from)
                .chain(() -> moves.moved(tx, links, to))));

        bench.assertBooksBalance(other);
        user.get("/groups/" + other).then().body("clicks", is((int)
                stored.stream().filter(click -> !click.bot()).count()));
        user.get("/groups/" + group).then().body("clicks", is(0));
    }

    @Test
    void aPurgedLinkLeavesNothingAndItsLateClicksAreDropped() {
        long link = links.getFirst();
        bench.store(some(3_000));
        bench.awaitBackgroundWork();

        done(sql.transaction(
                tx -> tx.run("DELETE FROM links WHERE id = ?", link).chain(() -> moves.purged(tx, List.of(link)))));
        bench.store(some(100));

        bench.assertBooksBalance(group);
        await().atMost(Duration.ofSeconds(30)).until(() -> bench.number("""
                SELECT (SELECT COUNT(*) FROM clicks WHERE link_id = %1$d) + (SELECT COUNT(*) FROM link_counts WHERE link_id = %1$d)
                    + (SELECT COUNT(*) FROM link_totals WHERE link_id = %1$d) + (SELECT COUNT(*) FROM link_figures WHERE link_id = %1$d)
                    + (SELECT COUNT(*) FROM summaries WHERE kind = 0 AND scope_id = %1$d)""", link) == 0);
        assertThat(bench.store(List.of(Clicks.plain(link, JUNE, 1), Clicks.plain(-5, JUNE, 1))))
                .isZero();
    }

    @Test
    void erasingALinksClicksTakesThemOutOfEveryFigure() {
        long link = links.getFirst();
        ClickBatch erased = batch(clicks.many(6_000, List.of(link), JUNE, DAY));
        bench.setEarlier(link, group, 40);
        bench.store(erased, batch(List.of(Clicks.plain(link, Instant.now(), 1), Clicks.plain(links.get(1), JUNE, 1))));
        bench.awaitBackgroundWork();

        user.newMember(group, "editor")
                .delete("/links/{id}/clicks", link)
                .then()
                .statusCode(403);
        user.delete("/links/{id}/clicks", link).then().statusCode(204);

        Map<String, Integer> nothing = Map.of("clicks", 0, "visitors", 0, "ips", 0);
        user.get("/links/" + link).then().body("total", is(nothing), "today", is(nothing));
        user.get("/links/{id}/clicks?bots=true", link).then().body("items", empty());
        user.get("/groups/{id}/stats?from=2026-06-01", group)
                .then()
                .body("totals", is(Map.of("clicks", 1, "visitors", 1, "ips", 1, "bots", 0)))
                .body("breakdowns.link.value", contains(links.get(1).toString()));
        assertThat(bench.store(erased)).as("the same file can be imported anew").isEqualTo(6_000);
    }

    private List<EnrichedClick> some(int count) {
        return clicks.many(count, links, JUNE, DAY);
    }

    private long rows() {
        return links.stream()
                .mapToLong(link -> bench.number("SELECT COUNT(*) FROM clicks WHERE link_id = %d", link))
                .sum();
    }
}

package dev.shortline.stats;

import static dev.shortline.stats.Workbench.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.hamcrest.Matchers.is;

import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FiguresTest {
    @Inject
    Workbench bench;

    @Inject
    ClickStore store;

    private Api user;
    private Instant midnight;

    @BeforeEach
    void signUp() {
        user = Api.newUser();
        ZoneId zone = user.moveAwayFromMidnight();
        midnight = LocalDate.now(zone).atStartOfDay(zone).toInstant();
    }

    @Test
    void todayStartsAtTheAccountsMidnightAndNeedsNoBackgroundWork() {
        long link = Workbench.newLink(user);

        bench.withoutBackgroundWork(() -> {
            bench.store(List.of(
                    Clicks.plain(link, midnight.minusMillis(1), 1),
                    Clicks.plain(link, midnight, 2),
                    Clicks.plain(link, midnight.plusSeconds(60), 2)));
            user.get("/links/" + link).then().body("total", is(counts(3, 2)), "today", is(counts(2, 1)));
        });
    }

    @Test
    void aBusyLinksClicksAreCurrentAndItsVisitorsFollow() {
        long link = Workbench.newLink(user);

        bench.withoutBackgroundWork(() -> {
            bench.store(visits(link, midnight, 21_000, 15_000));
            user.get("/links/" + link).then().body("total.clicks", is(21_000), "today.clicks", is(21_000));
        });
        bench.awaitBackgroundWork();

        JsonPath figures = user.get("/links/" + link).jsonPath();
        assertThat(figures.getInt("total.visitors")).isCloseTo(15_000, withinPercentage(2));
        assertThat(figures.getMap("today")).isEqualTo(figures.getMap("total"));
    }

    @Test
    void earlierClicksShowInTheLinksTotalOnly() {
        long link = Workbench.newLink(user);
        bench.setEarlier(link, user.defaultGroupId(), 500);
        bench.store(visits(link, midnight, 2, 1));

        user.get("/links/" + link).then().body("total", is(counts(502, 1)), "today", is(counts(2, 1)));
        user.get("/links/{id}/stats", link).then().body("totals.clicks", is(2));
    }

    @Test
    void anImportedLogTakesThePlaceOfAnImportedTotal() {
        long link = Workbench.newLink(user);
        bench.setEarlier(link, user.defaultGroupId(), 10);
        List<ClickBatch> log = List.of(Clicks.batch(visits(link, midnight, 6, 1)));

        done(store.storeImported(log));
        done(store.storeImported(log));
        user.get("/links/" + link).then().body("total.clicks", is(10));

        done(store.storeImported(List.of(Clicks.batch(visits(link, midnight, 6, 1)))));
        user.get("/links/" + link).then().body("total.clicks", is(12));
    }

    @Test
    void linksAreRankedAcrossGroupsWithTheUnclickedLast() {
        String other = user.newGroup();
        long old = Workbench.newLink(user);
        long loyal = Workbench.newLinks(user, other, 1).getFirst();
        long wide = Workbench.newLink(user);
        long idle = Workbench.newLink(user);
        long newest = Workbench.newLinks(user, other, 1).getFirst();
        bench.store(visits(old, midnight.minus(Duration.ofDays(3)), 9, 2));
        bench.store(visits(loyal, midnight, 7, 1));
        bench.store(visits(wide, midnight, 5, 5));
        bench.awaitBackgroundWork();

        assertThat(ranked("total-clicks")).containsExactly(old, loyal, wide, newest, idle);
        assertThat(ranked("total-visitors")).containsExactly(wide, old, loyal, newest, idle);
        assertThat(ranked("today-clicks")).containsExactly(loyal, wide, newest, idle, old);
        assertThat(ranked("today-ips")).containsExactly(wide, loyal, newest, idle, old);
        assertThat(ranked("today-ips&q=example")).containsExactly(wide, loyal, newest, idle, old);

        bench.move(old, other);
        assertThat(ranked("total-clicks&groupId=" + other)).containsExactly(old, loyal, newest);
        assertThat(bench.number("SELECT due_at FROM link_totals WHERE link_id = %d", wide))
                .as("today's figures are renewed at midnight")
                .isCloseTo(midnight.plus(Duration.ofDays(1)).toEpochMilli(), within(3_600_000L));
    }

    private List<Long> ranked(String sortAndFilter) {
        List<Long> ids = new ArrayList<>();
        String cursor = null;
        do {
            JsonPath page = user.get(
                            "/links?limit=2&sort=" + sortAndFilter + (cursor == null ? "" : "&cursor=" + cursor))
                    .jsonPath();
            ids.addAll(page.getList("items.id", Long.class));
            cursor = page.getString("next");
        } while (cursor != null);
        return ids;
    }

    private static List<EnrichedClick> visits(long link, Instant start, int clicks, int visitors) {
        return IntStream.range(0, clicks)
                .mapToObj(i -> Clicks.plain(link, start.plusMillis(100L * i), i % visitors))
                .toList();
    }

    private static Map<String, Integer> counts(int clicks, int visitors) {
        return Map.of("clicks", clicks, "visitors", visitors, "ips", visitors);
    }
}

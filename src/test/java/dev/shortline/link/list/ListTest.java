package dev.shortline.link.list;

import static dev.shortline.link.TestLink.URL;
import static dev.shortline.link.TestLink.freshCode;
import static dev.shortline.testing.Refusals.assertInvalid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.notNullValue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.link.TestLink;
import dev.shortline.platform.http.Cursor;
import dev.shortline.stats.Clicks;
import dev.shortline.stats.Workbench;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ListTest {
    private Api user;

    @Inject
    Workbench bench;

    @Inject
    Census census;

    @BeforeEach
    void signIn() {
        user = Api.newUser();
    }

    @Test
    void pagesHoldEveryLinkOnceAcrossGroupsWhileMoreArrive() {
        List<String> groups = List.of(user.defaultGroupId(), user.newGroup());
        List<Map<String, String>> drafts = IntStream.range(0, 25)
                .mapToObj(i -> Map.of("url", URL, "groupId", groups.get(i % 2), "tags", "all"))
                .toList();
        user.post("/links/batch", Map.of("links", drafts));
        List<String> oldest = user.get("/links?sort=oldest").path("items.id");
        List<String> newest = oldest.reversed();

        assertThat(oldest).hasSize(25).doesNotHaveDuplicates();
        assertThat(walk("sort=oldest&limit=4", () -> {})).isEqualTo(oldest);
        assertThat(walk("limit=4", () -> TestLink.of(user))).isEqualTo(newest);
        assertThat(walk("tag=all&limit=4", () -> TestLink.of(user, Map.of("tags", "all"))))
                .isEqualTo(newest);
        assertThat(ids("groupId", groups.get(1))).hasSize(12);
    }

    @Test
    void searchFindsWordsInCodesTitlesAndDestinations() {
        String alias = freshCode();
        TestLink spring = TestLink.of(user, Map.of("title", "春季活动 École 100%", "aliases", alias));
        TestLink books = TestLink.of(user, Map.of("url", "https://bücher.example.com/路径?a_b=🚀"));
        TestLink.of(Api.newUser(), Map.of("title", "春季活动"));

        for (String search : List.of("季活", "ÉCOLE", "ｃｏｌｅ", "100%", "old　春", spring.code(), alias.substring(9))) {
            assertThat(ids("q", search)).as(search).containsExactly(spring.id());
        }
        for (String search : List.of(
                "路径", "%E8%B7%AF", "bücher", "🚀", "_", books.read().extract().path("shortUrl"))) {
            assertThat(ids("q", search)).as(search).containsExactly(books.id());
        }
        assertThat(ids("q", "春 🚀")).isEmpty();
        assertThat(ids("q", "' OR 1=1 -- \\")).isEmpty();

        spring.edit(Map.of("title", "Autumn"));
        assertThat(ids("q", "autumn")).containsExactly(spring.id());
        assertThat(ids("q", "春")).isEmpty();
    }

    @Test
    void theStateFilterAgreesWithTheStateOfEachLink() {
        TestLink.of(user);
        TestLink.of(user, Map.of("maxClicks", 2)).visit();
        TestLink.of(user, Map.of("maxClicks", 1)).visit();
        TestLink.of(user, Map.of("startsAt", "2099-01-01T00:00:00Z"));
        TestLink.of(user, Map.of("startsAt", "2099-01-01T00:00:00Z", "enabled", false));
        TestLink.of(user, Map.of("enabled", false)).recycle();
        Api.admin().create("/take-downs", Map.of("link", TestLink.of(user).code()));
        TestLink expired = TestLink.of(user, Map.of("expiresAt", "2099-01-01T00:00:00Z"));
        bench.run("UPDATE links SET expires_at = '2020-01-01' WHERE id = %s", expired.id());

        for (String state : List.of("scheduled", "expired", "used-up", "disabled", "taken-down", "recycled")) {
            user.get("/links?state=" + state).then().body("items.state", contains(state));
            user.get("/links?sort=total-clicks&state=" + state).then().body("items.state", contains(state));
        }
        user.get("/links?state=active").then().body("items.state", contains("active", "active"));
    }

    @Test
    void linksSortByTheirFiguresWithinAFilter() {
        user.moveAwayFromMidnight();
        List<TestLink> links = Stream.of("a", "a", "a", "b")
                .map(tag -> TestLink.of(user, Map.of("tags", List.of(tag, "all"))))
                .toList();
        Instant now = Instant.now();
        Instant lastWeek = now.minus(Duration.ofDays(7));
        bench.store(List.of(
                Clicks.plain(links.getFirst().number(), lastWeek, 1),
                Clicks.plain(links.getFirst().number(), lastWeek, 2),
                Clicks.plain(links.get(1).number(), now, 1),
                Clicks.plain(links.get(3).number(), now, 1)));
        bench.awaitBackgroundWork();

        assertThat(walk("sort=total-clicks&tag=all&tag=a&limit=1", () -> {}))
                .containsExactly(
                        links.getFirst().id(), links.get(1).id(), links.get(2).id());
        assertThat(walk("sort=today-visitors&tag=a&q=example", () -> {}))
                .containsExactly(
                        links.get(1).id(), links.get(2).id(), links.getFirst().id());
    }

    @Test
    void aFilterThatManyPagesOfLinksPassGivesTheSameOrder() {
        TestLink clicked = TestLink.of(user, Map.of("tags", "all"));
        user.post(
                "/links/batch",
                Map.of("links", Collections.nCopies(3 * Popularity.FEW_PAGES, Map.of("url", URL, "tags", "all"))));
        TestLink other = TestLink.of(user, Map.of("url", "https://elsewhere.test/"));
        bench.store(List.of(
                Clicks.plain(clicked.number(), Instant.now(), 1), Clicks.plain(other.number(), Instant.now(), 1)));
        bench.awaitBackgroundWork();
        List<String> newest = user.get("/links?tag=all&limit=3").path("items.id");

        for (String filter : List.of("tag=all", "q=example")) {
            String query = "/links?sort=total-clicks&limit=2&" + filter;
            Response first = user.get(query);
            first.then().body("items.id", contains(clicked.id(), newest.getFirst()));
            user.get(query + "&cursor=" + first.path("next"))
                    .then()
                    .body("items.id", contains(newest.get(1), newest.get(2)));
        }
        List<String> all = user.get("/links?tag=all&limit=1000").path("items.id");
        user.post("/links/bulk", Map.of("action", "recycle", "ids", all));
        user.get("/links?sort=total-clicks&limit=2&state=recycled")
                .then()
                .body("items.id", contains(clicked.id(), newest.getFirst()));
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 4_500})
    void manyLinksThatRankBelowManyOthersAreSortedRight(int tagged) {
        String second = user.newGroup();
        List<String> others = create(500, Map.of("url", "https://elsewhere.test/"));
        List<String> here = create(tagged, Map.of("url", URL, "tags", "low"));
        List<String> there = create(500, Map.of("url", URL, "tags", "low", "groupId", second));
        rank(others, 7);
        rank(List.of(here.getFirst()), 9);
        rank(List.of(there.getFirst()), 7);
        rank(List.of(here.get(1)), 3);
        rank(List.of(there.get(1)), 2);
        rank(List.of(here.get(2)), 1);

        for (String filter : List.of("tag=low", "q=example")) {
            List<String> ids = new ArrayList<>();
            String cursor = "";
            while (ids.size() < 6) {
                Response page = user.get("/links?sort=total-clicks&limit=1&" + filter + cursor);
                ids.add(page.path("items[0].id"));
                cursor = "&cursor=" + page.path("next");
            }
            String newest = user.get("/links?limit=1").path("items[0].id");
            assertThat(ids)
                    .containsExactly(here.getFirst(), there.getFirst(), here.get(1), there.get(1), here.get(2), newest);
        }
    }

    @Test
    void theRarestTermLeadsWhicheverIsNamedFirst() {
        create(3, Map.of("url", URL, "tags", "common"));
        TestLink both = TestLink.of(user, Map.of("tags", List.of("common", "rare"), "enabled", false));
        TestLink.of(user, Map.of("tags", "rare"));
        Criteria criteria = Criteria.of(false, List.of("tag:common", "tag:rare", "state:disabled"));

        assertThat(Workbench.done(census.rarestFirst(List.of(Long.valueOf(user.defaultGroupId())), criteria))
                        .terms())
                .containsExactly("state:disabled", "tag:rare", "tag:common");
        for (String filter : List.of("tag=common&tag=rare", "tag=rare&tag=common", "tag=common&state=disabled")) {
            assertThat(walk(filter, () -> {})).containsExactly(both.id());
        }
    }

    @Test
    void aShortUrlFindsItsLinkAloneAndOnlyForThoseWhoMaySeeIt() {
        TestLink link = TestLink.of(user);
        String shortUrl = link.read().extract().path("shortUrl");
        TestLink mention = TestLink.of(user, Map.of("title", shortUrl));

        assertThat(ids("q", shortUrl)).containsExactly(link.id());
        assertThat(ids("q", link.code())).containsExactly(mention.id(), link.id());
        user = Api.newUser();
        assertThat(ids("q", shortUrl)).isEmpty();
        assertThat(ids("q", link.code())).isEmpty();
    }

    @Test
    void pagesOfVeryLargeLinksAndVersionsAreCutShort() {
        List<Map<String, String>> rules = Collections.nCopies(50, Map.of("url", URL + "x".repeat(1_200)));
        List<TestLink> links = Stream.generate(() -> TestLink.of(user, Map.of("rules", rules)))
                .limit(40)
                .toList();
        for (int count = 49; count > 25; count--) {
            links.getFirst().edit(Map.of("rules", rules.subList(0, count)));
        }

        assertThat(Api.read(user.get("/links"), 200).get("items")).hasSizeBetween(30, 39);
        assertThat(walk("limit=100", () -> {})).hasSize(40);
        assertThat(links.getFirst()
                        .history()
                        .body("next", notNullValue())
                        .extract()
                        .<List<Integer>>path("items.version"))
                .startsWith(25, 24)
                .hasSizeLessThan(24);
    }

    @Test
    void badParametersAreNamed() {
        assertInvalid(user.get("/links?sort=best"), "sort");
        assertInvalid(user.get("/links?state=gone"), "state");
        assertInvalid(user.get("/links?cursor=abc"), "cursor");
        assertInvalid(user.get("/links?cursor=" + Cursor.of(Long.MAX_VALUE, 1)), "cursor");
        assertInvalid(user.get("/links?q={q}", "a ".repeat(31)), "q");
        assertInvalid(user.get("/tags?cursor=*"), "cursor");
    }

    private List<String> create(int count, Map<String, String> link) {
        List<String> ids = new ArrayList<>();
        while (ids.size() < count) {
            List<?> links = Collections.nCopies(Math.min(count - ids.size(), 1_000), link);
            ids.addAll(Api.read(user.post("/links/batch", Map.of("links", links)), 200)
                    .findValuesAsText("id"));
        }
        return ids;
    }

    private void rank(List<String> ids, int clicks) {
        bench.run(
                "INSERT INTO link_figures SELECT id, group_id, 0, %d, 0, 0, 0, 0, 0 FROM links WHERE id IN (%s)",
                clicks, String.join(",", ids));
    }

    private List<String> ids(String parameter, String value) {
        return user.request()
                .queryParam(parameter, value)
                .get("/links")
                .then()
                .statusCode(200)
                .extract()
                .path("items.id");
    }

    private List<String> walk(String query, Runnable betweenPages) {
        JsonNode page = Api.read(user.get("/links?" + query), 200);
        List<String> ids = new ArrayList<>(page.findValuesAsText("id"));
        while (page.hasNonNull("next")) {
            betweenPages.run();
            page = Api.read(user.get("/links?cursor=" + page.get("next").asText() + "&" + query), 200);
            ids.addAll(page.findValuesAsText("id"));
        }
        return ids;
    }
}

package dev.shortline.link.edit;

import static dev.shortline.link.TestLink.NEW_URL;
import static dev.shortline.link.TestLink.URL;
import static dev.shortline.link.TestLink.freshCode;
import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.not;

import dev.shortline.link.TestLink;
import dev.shortline.stats.Clicks;
import dev.shortline.stats.Workbench;
import dev.shortline.testing.Api;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The bin, moves, bulk changes, tags and take-downs. */
@QuarkusTest
class OrganisingTest {
    private Api user;

    @Inject
    Workbench bench;

    @BeforeEach
    void signIn() {
        user = Api.newUser();
    }

    @Test
    void aLinkIsRecycledRestoredAndPurged() {
        TestLink link = TestLink.of(user, Map.of("tags", "sale"));
        assertRefused(user.delete(link.path() + "?purge=true"), 409, "not-recycled");
        assertInvalid(user.delete(link.path() + "?purge=yes"), "purge");

        link.recycle().visit().statusCode(410);
        user.get("/links").then().body("items", empty());
        user.get("/links?state=recycled&tag=sale").then().body("items.id", contains(link.id()));

        user.post(link.path() + "/restore").then().body("state", equalTo("active"));
        link.visit().statusCode(302);

        link.recycle().purge();
        link.visit().statusCode(404);
        user.get(link.path()).then().statusCode(404);
        assertRefused(Api.newUser().post("/links", Map.of("url", URL, "code", link.code())), 409, "taken");
        TestLink.of(user, Map.of("url", NEW_URL, "code", link.code())).visit().header("Location", NEW_URL);
    }

    @Test
    void emptyingTheBinSparesOtherOwnersAndLiveLinks() {
        Api other = Api.newUser();
        TestLink shared =
                TestLink.of(user, Map.of("groupId", sharedBy(other, "editor"))).recycle();
        TestLink live = TestLink.of(user);
        TestLink.of(user).recycle();
        TestLink.of(user, Map.of("groupId", user.newGroup())).recycle();

        user.delete("/bin").then().body("purged", equalTo(2));

        user.get("/links?state=recycled").then().body("items.id", contains(shared.id()));
        live.visit().statusCode(302);
    }

    @Test
    void aLinkMovesToAnotherOwnerWithItsClicksAndItsCode() {
        Api other = Api.newUser();
        String theirs = sharedBy(other, "editor");
        TestLink link = TestLink.of(user);
        bench.store(List.of(Clicks.plain(link.number(), Instant.now(), 1)));
        assertRefused(link.patch(Map.of("groupId", sharedBy(other, "viewer"))), 403, "forbidden");
        assertRefused(link.patch(Map.of("groupId", other.defaultGroupId())), 404, "not-found");

        link.edit(Map.of("groupId", theirs));

        other.get("/groups/" + theirs).then().body("links", equalTo(1)).body("clicks", equalTo(1));
        bench.assertBooksBalance(theirs);
        bench.assertBooksBalance(user.defaultGroupId());
        link.edit(Map.of("groupId", theirs, "title", "An editor may name the group that it is in"));
        assertRefused(link.patch(Map.of("groupId", user.defaultGroupId())), 403, "forbidden");
        new TestLink(other, link.id(), link.code()).recycle().purge();
        assertRefused(user.post("/links", Map.of("url", URL, "code", link.code())), 409, "taken");
        TestLink.of(other, Map.of("code", link.code()));
    }

    @Test
    void aDeletedGroupsLinksGoToAnotherGroupOrToTheBin() {
        String first = user.newGroup();
        String second = user.newGroup();
        TestLink link = TestLink.of(user, Map.of("groupId", first));
        TestLink recycled = TestLink.of(user, Map.of("groupId", first)).recycle();
        user.post("/links/batch", Map.of("links", Collections.nCopies(1_000, Map.of("url", URL, "groupId", first))));
        bench.store(List.of(Clicks.plain(link.number(), Instant.now(), 1)));

        user.delete("/groups/" + first + "?moveTo=" + second).then().statusCode(204);
        user.get("/groups/" + second).then().body("links", equalTo(1_001)).body("clicks", equalTo(1));
        recycled.read().body("groupId", equalTo(second)).body("state", equalTo("recycled"));

        user.delete("/groups/" + second).then().statusCode(204);
        link.read().body("groupId", equalTo(user.defaultGroupId()));
        link.visit().statusCode(410);
        bench.assertBooksBalance(user.defaultGroupId());
        user.delete("/bin").then().body("purged", equalTo(1_002));
    }

    @Test
    void aBulkChangeAnswersForEachLink() {
        TestLink mine = TestLink.of(user, Map.of("tags", List.of("old", "kept")));
        TestLink full = TestLink.of(
                user,
                Map.of("tags", IntStream.range(0, 50).mapToObj(i -> "t" + i).toList()));
        TestLink theirs = TestLink.of(Api.newUser());
        List<String> ids = List.of(mine.id(), theirs.id(), "nonsense", full.id(), mine.id());

        user.post(
                        "/links/bulk",
                        Map.of("action", "tag", "ids", ids, "addTags", List.of("new", "kept"), "removeTags", "old"))
                .then()
                .body("items.id", equalTo(ids))
                .body("items.collect { it.problem?.status }", contains(null, 404, 404, 400, null));

        mine.read().body("tags", contains("kept", "new"));
        theirs.read().body("tags", empty());
        assertInvalid(user.post("/links/bulk", Map.of("action", "move", "ids", ids)), "groupId");
        assertInvalid(user.post("/links/bulk", Map.of("action", "shred", "ids", ids)), "action");
        assertInvalid(
                user.post("/links/bulk", Map.of("action", "purge", "ids", Collections.nCopies(1_001, "1"))), "ids");
    }

    @Test
    void everyBulkActionTakesEffectAtOnce() {
        List<TestLink> links = List.of(TestLink.of(user), TestLink.of(user));
        List<String> ids = links.stream().map(TestLink::id).toList();
        String group = user.newGroup();

        user.post("/links/bulk", Map.of("action", "move", "ids", ids, "groupId", group));
        user.get("/links?groupId=" + group).then().body("items", hasSize(2));

        List<Integer> statuses = Stream.of("disable", "enable", "recycle", "restore", "recycle", "purge")
                .map(action -> {
                    user.post("/links/bulk", Map.of("action", action, "ids", ids))
                            .then()
                            .statusCode(200);
                    return links.get(1).visit().extract().statusCode();
                })
                .toList();
        assertThat(statuses).containsExactly(410, 302, 410, 302, 410, 404);
    }

    @Test
    void groupsCountTheirLinksExactlyThroughConcurrentChanges() {
        List<String> groups = List.of(user.defaultGroupId(), user.newGroup());
        Together.run(8, seed -> {
            Random random = new Random(seed);
            List<String> ids = new ArrayList<>();
            for (int step = 0; step < 10; step++) {
                ids.add(TestLink.of(user, Map.of("groupId", groups.get(step % 2)))
                        .id());
                String action = List.of("move", "recycle", "restore", "purge").get(random.nextInt(4));
                Map<String, Object> order = new HashMap<>(
                        Map.of("action", action, "ids", ids.subList(random.nextInt(ids.size()), ids.size())));
                order.put("groupId", action.equals("move") ? groups.get(random.nextInt(2)) : null);
                user.post("/links/bulk", order).then().statusCode(200);
            }
            return ids;
        });

        for (String group : groups) {
            assertThat(user.get("/groups/" + group).jsonPath().getLong("links"))
                    .isPositive()
                    .isEqualTo(bench.number("SELECT COUNT(*) FROM links WHERE group_id = %s AND NOT recycled", group));
        }
    }

    @Test
    void tagsAreCountedRenamedMergedAndRemoved() {
        TestLink both = TestLink.of(user, Map.of("tags", List.of("a/b 100%", "春季")));
        TestLink recycled = TestLink.of(user, Map.of("tags", "a/b 100%")).recycle();
        TestLink.of(user, Map.of("tags", List.of("春季", "Zoo"), "groupId", user.newGroup(), "enabled", false));

        Response first = user.get("/tags?limit=2");
        first.then().body("items.name", contains("Zoo", "a/b 100%")).body("items.links", contains(1, 1));
        user.get("/tags?cursor=" + first.path("next")).then().body("items", contains(Map.of("name", "春季", "links", 2)));
        user.get("/tags?q=ZO").then().body("items.name", contains("Zoo"));
        user.get("/tags?q=tag").then().body("items", empty());

        user.request()
                .contentType("application/json")
                .body(Map.of("name", "春季"))
                .patch("/tags/{name}", "a/b 100%")
                .then()
                .body("links", equalTo(2));
        both.read().body("tags", contains("春季"));
        recycled.read().body("tags", contains("春季"));

        user.delete("/tags/{name}", "春季").then().statusCode(204);
        user.get("/tags").then().body("items.name", contains("Zoo"));
        user.delete("/tags/{name}", "春季").then().statusCode(404);
    }

    @Test
    void tagCountsFollowChangesThatRaceEachOther() {
        List<String> groups = List.of(user.defaultGroupId(), user.newGroup());

        Together.run(8, i -> {
            TestLink link = TestLink.of(user, Map.of("tags", List.of("all", "passing"), "groupId", groups.get(i % 2)));
            link.edit(Map.of("tags", List.of("all", i < 2 ? "few" : "most")));
            link.edit(Map.of("groupId", groups.get(i < 3 ? 0 : 1)));
            link.recycle();
            return i == 7 ? link : user.post(link.path() + "/restore").then().statusCode(200);
        });

        assertThat(tagCounts("?groupId=" + groups.getFirst())).isEqualTo(Map.of("all", 3, "few", 2, "most", 1));
        assertThat(tagCounts("?groupId=" + groups.get(1))).isEqualTo(Map.of("all", 4, "most", 4));
        assertThat(tagCounts("")).isEqualTo(Map.of("all", 7, "few", 2, "most", 5));
    }

    private Map<Object, Object> tagCounts(String query) {
        List<Map<String, Object>> tags = user.get("/tags" + query).path("items");
        return tags.stream().collect(Collectors.toMap(tag -> tag.get("name"), tag -> tag.get("links")));
    }

    @Test
    void anAdminTakesALinkDownAndItsOwnerCannotUndoThat() {
        Api admin = Api.admin();
        TestLink link = TestLink.of(user, Map.of("fallbackUrl", NEW_URL));
        String shortUrl = link.read().extract().path("shortUrl");

        admin.post("/take-downs", Map.of("link", shortUrl + "?qr", "reason", "Phishing"))
                .then()
                .statusCode(201)
                .body("owner", equalTo(user.username()));

        link.edit(Map.of("enabled", true, "url", NEW_URL)).body("state", equalTo("taken-down"));
        user.post(link.path() + "/revert", Map.of("version", 1)).then().statusCode(200);
        link.visit().statusCode(410);
        link.history().body("items.find { it.action == 'taken-down' }.note", equalTo("Phishing"));
        admin.get("/take-downs").then().body("items.id", hasItem(link.id()));

        admin.delete("/take-downs/" + link.id()).then().statusCode(204);
        link.visit().header("Location", URL);
        admin.get("/take-downs").then().body("items.id", not(hasItem(link.id())));
        admin.delete("/take-downs/" + link.id()).then().statusCode(404);
        assertRefused(admin.post("/take-downs", Map.of("link", freshCode())), 404, "not-found");
    }

    @Test
    void aCodeThatWasTakenDownDoesNotComeBackOnANewLink() {
        TestLink link = TestLink.of(user);
        Api.admin().create("/take-downs", Map.of("link", link.code()));

        link.recycle().purge();

        assertRefused(user.post("/links", Map.of("url", URL, "code", link.code())), 409, "taken");
    }

    private String sharedBy(Api owner, String role) {
        String group = owner.newGroup();
        owner.post("/groups/" + group + "/members", Map.of("username", user.username(), "role", role));
        return group;
    }
}

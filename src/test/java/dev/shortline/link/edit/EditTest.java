package dev.shortline.link.edit;

import static dev.shortline.link.TestLink.NEW_URL;
import static dev.shortline.link.TestLink.URL;
import static dev.shortline.link.TestLink.freshCode;
import static dev.shortline.link.TestLink.freshDomain;
import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import dev.shortline.link.TestLink;
import dev.shortline.platform.Futures;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.sql.Sql;
import dev.shortline.stats.Clicks;
import dev.shortline.stats.Workbench;
import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class EditTest {
    private static Api user;

    @Inject
    Workbench bench;

    @Inject
    Sql sql;

    @Inject
    HeardEvents events;

    @BeforeEach
    void signIn() {
        user = user == null ? Api.newUser() : user;
    }

    @Test
    void everyFieldCanBeSetAndCleared() {
        TestLink link = TestLink.of(user);
        Map<String, Object> plain = link.read().extract().path("");
        String alias = freshCode();
        Map<String, Object> fields = JsonPath.from("""
                {"aliases": ["%s"], "title": "Launch 🚀", "notes": "it's", "iconUrl": "https://example.com/i.png",
                 "tags": ["中文"], "enabled": false, "startsAt": "2020-01-01T00:00:00Z", "expiresAt": "2099-01-01T00:00:00Z",
                 "maxClicks": 5, "fallbackUrl": "https://example.com/over", "forwardQuery": true, "redirectStatus": 307,
                 "rules": [{"country": ["DE"], "url": "https://example.de/a%%20b|c"}], "monitored": true,
                 "socialCard": {"title": "Hi", "description": "There", "image": "https://example.com/c.png"}}""".formatted(alias)).get();

        link.edit(fields);
        assertThat(link.read().extract().<Map<String, Object>>path("")).containsAllEntriesOf(fields);
        link.edit("{\"socialCard\": {\"title\": null}}")
                .body("socialCard.title", nullValue())
                .body("socialCard.description", equalTo("There"));

        fields.replaceAll((name, value) -> null);
        plain.remove("updatedAt");
        assertThat(link.edit(fields).extract().<Map<String, Object>>path("")).containsAllEntriesOf(plain);
        Browser.visit(alias).then().statusCode(404);
    }

    @Test
    void visitorsSeeAnEditAtOnceOnEveryAddress() {
        String alias = freshCode();
        TestLink link = TestLink.of(user, Map.of("aliases", alias));
        link.visit().header("Location", URL);

        link.edit(Map.of("url", NEW_URL));

        link.visit().header("Location", NEW_URL);
        Browser.visit(alias).then().header("Location", NEW_URL);
        link.edit(Map.of("enabled", false)).body("state", equalTo("disabled"));
        link.visit().statusCode(410);
    }

    @Test
    void aBadPatchNamesItsFieldAndChangesNothing() {
        TestLink link = TestLink.of(user);

        assertInvalid(link.patch("{\"title\": \"Lost\", \"url\": null}"), "url");
        assertInvalid(link.patch("{\"code\": null}"), "code");
        assertInvalid(link.patch("{\"groupId\": null}"), "groupId");
        assertInvalid(link.patch("{\"shortUrl\": \"x\"}"), "shortUrl");
        assertInvalid(link.patch("{\"maxClicks\": \"many\"}"), "maxClicks");
        assertInvalid(link.patch("{\"password\": \"\"}"), "password");
        assertInvalid(link.patch("{\"rules\": [{\"split\": [{\"weight\": 1}]}]}"), "rules[0].split[0].url");
        assertInvalid(link.patch(Map.of("expiresAt", "2020-01-01T00:00:00Z")), "expiresAt");
        assertInvalid(link.patch(Map.of("domain", freshDomain())), "domain");
        assertInvalid(
                link.patch(
                        Map.of("code", freshCode(), "url", link.read().extract().path("shortUrl"))),
                "url");
        assertRefused(link.patch("[]"), 400, "malformed");
        assertRefused(
                link.patch(Map.of("title", "Lost", "code", TestLink.of(user).code())), 409, "taken");

        link.history().body("items", hasSize(1));
    }

    @Test
    void whatALinkAlreadyHasNeverBlocksAnEdit() {
        TestLink link = TestLink.of(user);
        bench.run("UPDATE links SET url = 'demoapp://open', expires_at = '2020-01-01' WHERE id = %s", link.id());

        link.edit(Map.of("url", "demoapp://open", "expiresAt", "2020-01-01T00:00:00Z", "enabled", false));

        assertInvalid(link.patch(Map.of("url", "demoapp://other")), "url");
    }

    @Test
    void ifMatchRefusesAStaleEdit() {
        TestLink link = TestLink.of(user);
        String first = link.read().extract().header("ETag");
        link.visit().statusCode(302);
        link.edit(Map.of("url", URL)).header("ETag", first);

        List<Integer> statuses = Together.run(
                8,
                i -> user.request()
                        .header("If-Match", first)
                        .contentType(MergePatch.MEDIA_TYPE)
                        .body("{\"title\": \"" + i + "\"}")
                        .patch(link.path())
                        .statusCode());

        assertThat(statuses).containsOnlyOnce(200).containsOnly(200, 412);
        assertRefused(user.request().header("If-Match", first).delete(link.path()), 412, "precondition-failed");
    }

    @Test
    void concurrentEditsAreAllKept() {
        TestLink link = TestLink.of(user);

        List<String> codes = Together.run(
                12, i -> link.edit(Map.of("code", freshCode())).extract().path("code"));

        link.read().body("aliases", hasSize(12));
        link.history().body("items", hasSize(13));
        codes.forEach(code -> Browser.visit(code).then().header("Location", URL));
    }

    @Test
    void ofLinksThatWantOneCodeOnlyOneGetsIt() {
        List<TestLink> links = Stream.generate(() -> TestLink.of(user)).limit(8).toList();
        String code = freshCode();

        List<Integer> statuses =
                Together.run(8, i -> links.get(i).patch(Map.of("code", code)).statusCode());

        assertThat(statuses).containsOnlyOnce(200).containsOnly(200, 409);
    }

    @Test
    void aChangedCodeStaysAnAliasAndThenStaysReserved() {
        TestLink link = TestLink.of(user);
        String code = freshCode();
        Browser.visit(code).then().statusCode(404);

        link.edit(Map.of("code", code, "aliases", List.of())).body("aliases", contains(link.code()));
        link.visit().header("Location", URL);
        Browser.visit(code).then().header("Location", URL);

        link.edit(Map.of("aliases", List.of()));
        link.visit().statusCode(404);
        assertRefused(Api.newUser().post("/links", Map.of("url", URL, "code", link.code())), 409, "taken");
        TestLink.of(user).edit(Map.of("url", NEW_URL, "code", link.code()));
        link.visit().header("Location", NEW_URL);
    }

    @Test
    void aPasswordStaysUntilItIsChangedAndIsNeverInTheHistory() {
        TestLink link = TestLink.of(user);

        link.edit(Map.of("password", "first-secret"));
        link.edit(Map.of("password", "second-secret"));
        link.edit(Map.of("title", "Locked")).body("hasPassword", equalTo(true));

        Browser.as(Browser.FIREFOX)
                .formParam("password", "first-secret")
                .post("/" + link.code())
                .then()
                .statusCode(403);
        Browser.as(Browser.FIREFOX)
                .formParam("password", "second-secret")
                .post("/" + link.code())
                .then()
                .statusCode(303);
        link.edit("{\"password\": null}");
        link.visit().statusCode(302);
        String history = link.history()
                .body("items.after.hasPassword", contains(false, null, true, true, null))
                .extract()
                .asString();
        assertThat(history).doesNotContain("secret", "$2");
    }

    @Test
    void aNewCapCountsTheClicksSoFar() {
        TestLink link = TestLink.of(user);
        bench.store(
                List.of(Clicks.plain(link.number(), Instant.now(), 1), Clicks.plain(link.number(), Instant.now(), 2)));

        link.edit(Map.of("maxClicks", 3)).body("state", equalTo("active"));
        link.visit().statusCode(302);
        link.visit().statusCode(410);

        link.edit(Map.of("maxClicks", 4));
        link.visit().statusCode(302);
        link.read().body("state", equalTo("used-up"));
    }

    @Test
    void historyTellsWhoChangedWhatAndCanGoBack() {
        String group = user.newGroup();
        Api editor = user.newMember(group, "editor");
        TestLink link = TestLink.of(user, Map.of("groupId", group, "title", "First"));
        editor.patch(link.path(), Map.of("url", NEW_URL, "notes", "Added"))
                .then()
                .statusCode(200);
        link.edit(Map.of("groupId", user.defaultGroupId()));
        link.edit(Map.of("url", "https://example.com/third", "title", "Third"));

        Response newest = user.get(link.path() + "/history?limit=2");
        newest.then().body("items.action", contains("edited", "moved"));
        user.get(link.path() + "/history?limit=2&cursor=" + newest.path("next"))
                .then()
                .body("items.version", contains(2, 1))
                .body("items.by", contains(editor.username(), user.username()))
                .body(
                        "items[0].before",
                        equalTo(JsonPath.from("{\"url\": \"" + URL + "\", \"notes\": null}")
                                .get()))
                .body("items[0].after", equalTo(Map.of("url", NEW_URL, "notes", "Added")))
                .body("next", nullValue());

        user.post(link.path() + "/revert", Map.of("version", 1))
                .then()
                .body("title", equalTo("First"))
                .body("notes", nullValue())
                .body("groupId", equalTo(user.defaultGroupId()));
        link.visit().header("Location", URL);
        assertInvalid(user.post(link.path() + "/revert", Map.of("version", 6)), "version");
    }

    @Test
    void eachChangeRaisesOneEvent() {
        TestLink link = TestLink.of(user, Map.of("title", HeardEvents.TITLE));

        link.edit(Map.of("url", NEW_URL));
        link.edit(Map.of("url", NEW_URL));
        link.recycle();
        user.post(link.path() + "/restore");
        link.recycle().purge();

        assertThat(events.heard())
                .containsExactly("CREATED 1", "CHANGED 2", "RECYCLED 3", "CHANGED 4", "RECYCLED 5", "PURGED 5");
    }

    @Test
    void anEditWhoseClientHangsUpStillReachesVisitors() throws IOException {
        TestLink link = TestLink.of(user);
        String lock = "SELECT id FROM links WHERE id = %s FOR UPDATE".formatted(link.id());
        CompletableFuture<Void> locked = new CompletableFuture<>();
        CompletableFuture<Void> hungUp = new CompletableFuture<>();
        Futures.start(sql.transaction(tx -> tx.run(lock)
                .invoke(() -> locked.complete(null))
                .call(() -> Uni.createFrom().completionStage(hungUp))));
        locked.join();

        try (Socket client = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
            String body = "{\"url\": \"" + NEW_URL + "\"}";
            client.getOutputStream()
                    .write(
                            "PATCH /api/v1%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
                                    .formatted(link.path(), user.token(), body.length(), body)
                                    .getBytes(StandardCharsets.UTF_8));
            await().until(() -> bench.number(
                            "SELECT COUNT(*) FROM information_schema.processlist WHERE info LIKE 'SELECT * %%%s%%FOR UPDATE'",
                            link.id())
                    == 1);
            client.shutdownOutput();
            assertThat(client.getInputStream().read()).isEqualTo(-1);
        } finally {
            hungUp.complete(null);
        }

        await().untilAsserted(() -> link.visit().header("Location", NEW_URL));
    }
}

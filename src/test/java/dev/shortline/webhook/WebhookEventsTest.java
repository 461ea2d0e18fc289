package dev.shortline.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.link.Link;
import dev.shortline.link.LinkListener;
import dev.shortline.link.LinkRows;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.stats.ClickBatch;
import dev.shortline.stats.ClickStore;
import dev.shortline.stats.Clicks;
import dev.shortline.stats.EnrichedClick;
import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import dev.shortline.testing.Site;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class WebhookEventsTest {
    private static final String URL = "https://example.com/";

    @Inject
    LinkNews news;

    @Inject
    Sql sql;

    @Inject
    ClickStore clicks;

    private Api user;

    @BeforeEach
    void signIn() {
        user = Api.newUser();
    }

    @Test
    void aLinksLifeIsToldAndSigned() {
        Receiver receiver = Receiver.of(user, "link.created", "link.changed", "link.used_up", "link.recycled");
        Response link =
                user.post("/links", Map.of("url", URL, "title", "Launch 🚀", "password", "sesame", "maxClicks", 1));
        String path = "/links/" + link.path("id");
        user.post("/links", Map.of("url", URL, "code", link.path("code")))
                .then()
                .statusCode(409);
        user.patch(path, "{\"password\": null, \"title\": \"It's \\\\ new\"}");
        Browser.visit(link.path("code"));
        Browser.visit(link.path("code"));
        user.delete(path);

        assertThat(receiver.types()).containsExactly("link.recycled", "link.used_up", "link.changed", "link.created");
        Map<String, Site.Request> byType = receiver.page().awaitRequests(4).stream()
                .collect(Collectors.toMap(request -> request.json().getString("type"), request -> request));
        assertThat(byType.values()).allMatch(request -> Receiver.isSigned(request, receiver.secret()));
        assertThat(byType.get("link.created").body()).doesNotContain("sesame", "$2", "Hash");
        assertThat(byType.get("link.created").json().getMap("data"))
                .containsEntry("shortUrl", link.path("shortUrl"))
                .containsEntry("title", "Launch 🚀")
                .containsEntry("createdAt", link.path("createdAt"))
                .containsEntry("hasPassword", true)
                .doesNotContainKeys("total", "state");
        assertThat(byType.get("link.changed").json().getString("data.title")).isEqualTo("It's \\ new");
    }

    @Test
    void aWebhookHearsOnlyWhatItAskedForAndItsAccountMaySee() {
        String shared = user.newGroup();
        Api viewer = user.newMember(shared, "viewer");
        Receiver members = Receiver.of(viewer, "link.created");
        Receiver strangers = Receiver.of(Api.newUser(), "link.created", "link.changed");
        Receiver narrow = Receiver.of(user, "link.created");
        narrow.change(Map.of("groupId", user.defaultGroupId()));

        String inShared = user.create("/links", Map.of("url", URL, "groupId", shared));
        String inDefault = user.create("/links", Map.of("url", URL));
        user.patch("/links/" + inShared, Map.of("title", "Changed"));

        assertThat(members.page().awaitRequests(1).getFirst().json().getString("data.id"))
                .isEqualTo(inShared);
        assertThat(narrow.page().awaitRequests(1).getFirst().json().getString("data.id"))
                .isEqualTo(inDefault);
        assertThat(List.of(
                        members.types().size(),
                        narrow.types().size(),
                        strangers.types().size()))
                .containsExactly(1, 1, 0);
    }

    @Test
    void aRemovedMemberGetsNeitherNewEventsNorThoseStillWaiting() {
        String shared = user.newGroup();
        Api viewer = user.newMember(shared, "viewer");
        CountDownLatch released = new CountDownLatch(1);
        Receiver receiver =
                Receiver.of(viewer, Site.shared().page(Site.after(released, Site.reply(204, ""))), "link.created");
        user.create("/links", Map.of("url", URL, "groupId", shared));
        receiver.page().awaitRequests(1);
        user.create("/links", Map.of("url", URL, "groupId", shared));

        user.delete("/groups/" + shared + "/members/" + viewer.username());
        user.create("/links", Map.of("url", URL, "groupId", shared));
        assertThat(receiver.types()).hasSize(2);
        released.countDown();

        receiver.awaitLog("pending", 0);
        assertThat(receiver.page().requests()).hasSize(1);
    }

    @Test
    void withNobodyListeningAChangeGetsNoStatementButANewWebhookMissesNothing() {
        List<Link> links = sql.list(
                        LinkRows::read, "SELECT * FROM links WHERE id = ?", user.create("/links", Map.of("url", URL)))
                .await()
                .indefinitely();
        await().until(() -> appended(links).isEmpty());

        Receiver.of(user, "link.created");

        assertThat(appended(links)).startsWith(";INSERT");
    }

    @Test
    void aClickIsToldAsTheLogHasIt() {
        Receiver receiver = Receiver.of(user, "link.clicked");
        Response link = user.post("/links", Map.of("url", URL));
        Browser.as(Browser.IPHONE).get("/" + link.path("code") + "?qr");
        Map<String, Object> told =
                receiver.page().awaitRequests(1).getFirst().json().getMap("data.clicks[0]");
        Map<String, Object> logged =
                user.get("/links/" + link.path("id") + "/clicks").path("items[0]");

        assertThat(told.remove("shortUrl")).isEqualTo(link.path("shortUrl"));
        assertThat(logged).containsAllEntriesOf(told).containsEntry("source", "qr");
        assertThat(logged.keySet())
                .filteredOn(field -> !told.containsKey(field))
                .containsExactlyInAnyOrder("id", "code");
    }

    @Test
    void clicksComeInBatchesOnceEachAndNotFromImports() {
        Receiver receiver = Receiver.of(user, "link.clicked");
        long link = Long.parseLong(user.create("/links", Map.of("url", URL)));
        EnrichedClick click = Clicks.plain(link, Instant.now(), 1);
        List<ClickBatch> batch = List.of(Clicks.batch(Collections.nCopies(1_050, click)));

        clicks.store(batch).await().indefinitely();
        clicks.store(batch).await().indefinitely();
        clicks.storeImported(List.of(Clicks.batch(List.of(click)))).await().indefinitely();

        assertThat(receiver.types()).hasSize(11);
        assertThat(receiver.page().awaitRequests(11).stream()
                        .mapToInt(request -> request.json().getInt("data.clicks.size()"))
                        .sum())
                .isEqualTo(1_050);
    }

    private String appended(List<Link> links) {
        SqlText transaction = new SqlText("");
        news.append(transaction, LinkListener.Event.CREATED, links);
        return transaction.toString();
    }
}

package dev.shortline.webhook;

import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Refusals.assertRefused;
import static dev.shortline.testing.Site.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.notNullValue;
import static org.hamcrest.Matchers.nullValue;

import dev.shortline.platform.sql.Sql;
import dev.shortline.testing.Api;
import dev.shortline.testing.Site;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.vertx.sqlclient.Row;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class WebhookDeliveryTest {
    private static final Map<String, String> LINK = Map.of("url", "https://example.com/");

    @Inject
    Upkeep upkeep;

    @Inject
    Sql sql;

    private Api user;
    private Receiver receiver;

    @BeforeEach
    void subscribe() {
        user = Api.newUser();
        receiver = Receiver.of(user, "link.created");
    }

    @Test
    void aFailureIsRetriedUnderOneIdThenGivenUpAndCanBeSentAgain() {
        receiver.page().answer(reply(500, "Out of order"));
        user.create("/links", LINK);

        JsonPath failed = receiver.awaitLog("failed", 1);
        assertThat(failed.getMap("items[0]"))
                .containsEntry("attempts", 3)
                .containsEntry("status", 500)
                .containsEntry("detail", "Out of order");
        user.get(receiver.path()).then().body("failingSince", notNullValue());

        receiver.page().answer(reply(200, "ok"));
        String delivery = receiver.path() + "/deliveries/" + failed.getString("items[0].id");
        user.post(delivery + "/retry").then().statusCode(200);

        receiver.awaitLog("delivered", 1);
        String payload = user.get(delivery + "/payload").asString();
        assertThat(receiver.page().requests()).hasSize(4).allSatisfy(request -> {
            assertThat(request.header("webhook-id")).isEqualTo("msg_" + failed.getString("items[0].id"));
            assertThat(request.body()).isEqualTo(payload);
        });
        user.get(receiver.path()).then().body("failingSince", nullValue());
    }

    @Test
    void theTestButtonReportsTheOutcomeAndFollowsNoRedirect() {
        user.post(receiver.path() + "/test")
                .then()
                .body("state", equalTo("delivered"))
                .body("status", equalTo(204));
        Site.Page elsewhere = Site.shared().answering(204);
        receiver.page().answer(reply(307, "", "Location", elsewhere.url()));

        user.post(receiver.path() + "/test")
                .then()
                .body("state", equalTo("failed"))
                .body("status", equalTo(307));

        assertThat(elsewhere.requests()).isEmpty();
        JsonPath newest = receiver.log("limit=1");
        assertThat(newest.getString("items[0].state")).isEqualTo("failed");
        assertThat(receiver.log("cursor=" + newest.getString("next")).getList("items.state"))
                .containsExactly("delivered");
    }

    @Test
    void aNewSecretSignsBesideTheOldOneForADay() {
        String secret = user.post(receiver.path() + "/secret").path("secret");
        user.post(receiver.path() + "/test");
        run("UPDATE webhooks SET key_changed_at = key_changed_at - INTERVAL 1 DAY WHERE id = ?");
        user.post(receiver.path() + "/test");

        assertThat(receiver.page().requests()).allMatch(request -> Receiver.isSigned(request, secret));
        assertThat(receiver.page().requests())
                .map(request -> Receiver.isSigned(request, receiver.secret()))
                .containsExactly(true, false);
        assertThat(user.get("/webhooks").asString() + user.get(receiver.path()).asString())
                .doesNotContain("whsec_");
    }

    @Test
    void goneDisablesTheWebhook() {
        receiver.page().answer(reply(410, ""));
        user.create("/links", LINK);

        await().untilAsserted(() -> user.get(receiver.path()).then().body("enabled", equalTo(false)));
        user.create("/links", LINK);
        assertThat(receiver.types()).hasSize(1);
    }

    @Test
    void aStalledReceiverHoldsOneWaveAndDelaysNobody() {
        CountDownLatch released = new CountDownLatch(1);
        Receiver stalled = Receiver.of(user, Site.shared().page(Site.after(released, reply(204, ""))), "link.created");

        createLinks(120, LINK);

        receiver.awaitLog("delivered", 120);
        assertThat(stalled.page().requests()).hasSizeLessThanOrEqualTo(DeliveryQueue.WAVE);
        released.countDown();
        stalled.awaitLog("delivered", 120);
        assertThat(stalled.page().requests()).hasSize(120);
    }

    @Test
    void aFullBacklogStopsGrowingAndDrainsOnceTheReceiverIsBack() {
        receiver.page().answer(reply(503, "", "Retry-After", "3600"));
        createLinks(220, Map.of("url", "https://example.com/", "notes", "n".repeat(10_000)));
        await().untilAsserted(() -> user.get(receiver.path()).then().body("failingSince", notNullValue()));
        tidy();

        user.create("/links", LINK);
        assertThat(receiver.types()).hasSize(220);
        user.get(receiver.path()).then().body("overflowedAt", notNullValue());
        int tried = receiver.page().requests().size();
        assertThat(tried).isLessThanOrEqualTo(DeliveryQueue.WAVE);

        receiver.page().answer(reply(204, ""));
        user.post(receiver.path() + "/test");
        receiver.awaitLog("pending", tried);
        tidy();
        String link = user.create("/links", LINK);
        assertThat(receiver.page().awaitRequests(222))
                .anyMatch(request -> request.body().contains(link));
    }

    @Test
    void theLogIsBoundedInLengthAndAgeAndGoesWithItsWebhook() {
        createLinks(1_000, LINK);
        receiver.awaitLog("delivered", 1_000);
        String newest = user.post(receiver.path() + "/test").path("id");
        tidy();
        assertThat(stored()).isEqualTo(1_000);
        assertThat(receiver.log("limit=1").getString("items[0].id")).isEqualTo(newest);

        receiver.change(Map.of("enabled", false));
        run("UPDATE webhook_deliveries SET due_at = due_at - INTERVAL 15 DAY WHERE webhook_id = ?");
        run("UPDATE webhook_deliveries SET state = 'pending' WHERE webhook_id = ? AND id = " + newest);
        tidy();
        assertThat(receiver.log("limit=9").getList("items.state")).containsExactly("failed");

        user.delete(receiver.path()).then().statusCode(204);
        tidy();
        assertThat(stored()).isZero();
    }

    @Test
    void badFieldsStaleEditsAndTooManyWebhooksAreRefused() {
        Map<String, Object> fields = Map.of("url", receiver.page().url(), "events", List.of("link.broken"));
        assertInvalid(user.post("/webhooks", Map.of("url", receiver.page().url())), "events");
        assertInvalid(user.patch(receiver.path(), Map.of("url", "mailto:team@example.com")), "url");
        assertInvalid(user.patch(receiver.path(), Map.of("events", List.of())), "events");
        assertInvalid(user.patch(receiver.path(), Map.of("events", List.of("link.eaten"))), "events[0]");
        assertInvalid(user.get(receiver.path() + "/deliveries?state=lost"), "state");
        assertRefused(
                user.patch(receiver.path(), Map.of("groupId", Api.newUser().defaultGroupId())), 404, "not-found");
        assertRefused(
                user.request()
                        .header("If-Match", "\"old\"")
                        .contentType("application/json")
                        .body("{}")
                        .patch(receiver.path()),
                412,
                "precondition-failed");

        assertThat(Together.run(22, i -> user.post("/webhooks", fields).statusCode()))
                .filteredOn(status -> status == 201)
                .hasSize(19);
        assertRefused(user.post("/webhooks", fields), 409, "limit-reached");
    }

    private void createLinks(int count, Map<String, String> link) {
        user.post("/links/batch", Map.of("links", Collections.nCopies(count, link)))
                .then()
                .statusCode(200);
    }

    private void tidy() {
        upkeep.run().await().indefinitely();
    }

    private long stored() {
        return run("SELECT COUNT(*) FROM webhook_deliveries WHERE webhook_id = ?")
                .iterator()
                .next()
                .getLong(0);
    }

    private Iterable<Row> run(String statement) {
        return sql.run(statement, Long.parseLong(receiver.id())).await().indefinitely();
    }
}

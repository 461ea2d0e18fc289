package dev.shortline.preview;

import static dev.shortline.testing.Site.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import dev.shortline.platform.sql.Sql;
import dev.shortline.testing.Api;
import dev.shortline.testing.Site;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The schedule is off under test, so these tests check the one host of their own site. WebhookIT has it on. */
@QuarkusTest
class LinkCheckerTest {
    @Inject
    LinkChecker checker;

    @Inject
    Checks checks;

    @Inject
    CheckSettings settings;

    @Inject
    Sql sql;

    private final Site.Page page = Site.shared().answering(200);
    private Api user;
    private String link;

    @BeforeEach
    void monitorThePage() {
        user = Api.newUser();
        link = user.create("/links", Map.of("url", page.url(), "monitored", true));
    }

    @AfterEach
    void forgetItsChecks() {
        sql.run("DELETE FROM link_checks WHERE host = '127.0.0.1'").await().indefinitely();
    }

    @Test
    void threeFailuresInARowBreakALinkOnceAndASuccessMendsIt() {
        Site.Page receiver = Site.shared().answering(204);
        String webhook = user.create(
                "/webhooks", Map.of("url", receiver.url(), "events", List.of("link.broken", "link.recovered")));

        answer(404, 500).then().body("health.broken", equalTo(false));
        answer(410).then().body("health.broken", equalTo(true)).body("health.status", equalTo(410));
        assertThat(brokenLinks()).containsExactly(link);
        JsonPath event = receiver.awaitRequests(1).getFirst().json();
        assertThat(event.getString("data.id")).isEqualTo(link);
        assertThat(event.getString("data.health.detail")).contains("410");

        answer(404, 200).then().body("health.broken", equalTo(false)).body("health.detail", nullValue());
        assertThat(brokenLinks()).isEmpty();
        user.get("/webhooks/" + webhook + "/deliveries")
                .then()
                .body("items.type", equalTo(List.of("link.recovered", "link.broken")));
    }

    @Test
    void blipsDoNotAddUp() {
        answer(500, 502, 200, 404, 500).then().body("health.broken", equalTo(false));
    }

    @ParameterizedTest
    @ValueSource(ints = {401, 403, 429, 503, 999})
    void aSiteThatRefusesProgramsIsNotBroken(int status) {
        answer(status, status, status)
                .then()
                .body("health.broken", equalTo(false))
                .body("health.status", equalTo(status));
    }

    @Test
    void aSiteThatCannotBeReachedIsFailing() {
        String closed;
        try (Site gone = Site.at("127.0.0.1")) {
            closed = gone.answering(200).url();
        }
        user.patch("/links/" + link, Map.of("url", closed)).then().statusCode(200);

        answer(200, 200, 200)
                .then()
                .body("health.broken", equalTo(true))
                .body("health.detail", equalTo("No connection could be made."));
    }

    @Test
    void aResultLastsUntilTheUrlChangesOrMonitoringEnds() {
        answer(404, 404, 404);

        user.patch("/links/" + link, Map.of("title", "Kept")).then().body("health.broken", equalTo(true));
        user.patch("/links/" + link, Map.of("url", page.url() + "/new")).then().body("health", nullValue());
        answer(404, 404, 404);
        user.patch("/links/" + link, Map.of("monitored", false)).then().body("health", nullValue());
        assertThat(brokenLinks()).isEmpty();
        answer(404);
        assertThat(page.requests()).hasSize(6);
    }

    @Test
    void aResultForTheUrlBeforeAnEditIsDropped() {
        CountDownLatch edited = new CountDownLatch(1);
        page.answer(Site.after(edited, reply(404, "")));
        CompletableFuture<Void> check = checker.checkHost("127.0.0.1").subscribeAsCompletionStage();
        page.awaitRequests(1);

        user.patch("/links/" + link, Map.of("url", page.url() + "/new"));
        edited.countDown();
        check.join();

        user.get("/links/" + link)
                .then()
                .body("url", equalTo(page.url() + "/new"))
                .body("health", nullValue());
    }

    @Test
    void aHostGetsAFewRequestsARoundWithPausesAndNoneForLinksOutOfUse() {
        user.delete("/links/" + link);
        user.create("/links", Map.of("url", page.url()));
        IntStream.range(0, 12)
                .forEach(i -> user.create("/links", Map.of("url", page.url() + "/" + i, "monitored", true)));
        assertThat(checks.dueHosts(1_000).await().indefinitely()).containsOnlyOnce("127.0.0.1");

        checker.checkHost("127.0.0.1").await().indefinitely();

        List<Site.Request> requests = page.requests();
        assertThat(requests).hasSize(9).allMatch(request -> request.target().matches(".*/\\d"));
        assertThat(IntStream.range(1, 9)
                        .mapToObj(i ->
                                requests.get(i).nanos() - requests.get(i - 1).nanos()))
                .allMatch(gap -> gap >= settings.pause().toNanos());
    }

    @Test
    void aLinkThatWasPassedOverWhileDisabledIsCheckedOnceItIsEnabled() {
        user.patch("/links/" + link, Map.of("enabled", false)).then().statusCode(200);
        Checks.Due due = checks.due("127.0.0.1", 1).await().indefinitely().getFirst();
        checks.postpone(due, Instant.parse("2099-01-01T00:00:00Z")).await().indefinitely();

        user.patch("/links/" + link, Map.of("enabled", true)).then().statusCode(200);

        answer(200).then().body("health.status", equalTo(200));
    }

    /** Checks the link once for each status, and reads it. */
    private Response answer(int... statuses) {
        for (int status : statuses) {
            page.answer(reply(status, "Some page"));
            checker.checkHost("127.0.0.1").await().indefinitely();
        }
        return user.get("/links/" + link);
    }

    private List<String> brokenLinks() {
        return user.get("/links?state=broken").path("items.id");
    }
}

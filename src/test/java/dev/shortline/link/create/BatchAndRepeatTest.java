package dev.shortline.link.create;

import static dev.shortline.link.TestLink.NEW_URL;
import static dev.shortline.link.TestLink.URL;
import static dev.shortline.link.TestLink.freshCode;
import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.not;

import dev.shortline.link.TestLink;
import dev.shortline.stats.Workbench;
import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BatchAndRepeatTest {
    private Api user;

    @Inject
    Workbench bench;

    @Inject
    Idempotency idempotency;

    @BeforeEach
    void signIn() {
        user = Api.newUser();
    }

    @Test
    void aBadRowIsNamedAndTheOthersAreCreated() {
        String code = freshCode();

        user.post("/links/batch", """
                {"links": [{"url": "example.com/1", "code": "%1$s"}, {"url": "example.com", "colour": "red"},
                 {"url": "example.com", "maxClicks": 1.5}, null, {"url": "example.com/2", "code": "%1$s"}, {},
                 {"url": "example.com", "groupId": "1"}, {"url": "example.com/3", "password": "sesame"}]}""".formatted(code))
                .then()
                .statusCode(200)
                .body("items.collect { it.problem?.status }", contains(null, 400, 400, 400, 409, 400, 404, null))
                .body(
                        "items.problem.findAll().errors.field.flatten()",
                        contains("colour", "maxClicks", "code", "url", "groupId"))
                .body("items[7].link.hasPassword", equalTo(true));

        Browser.visit(code).then().header("Location", "https://example.com/1");
        user.get("/links").then().body("items", hasSize(2));
    }

    @Test
    void aFullBatchAnswersInOrderEvenWithManyPasswords() {
        List<Map<String, String>> drafts = IntStream.range(0, 1_000)
                .mapToObj(i -> i % 7 == 0 ? Map.of("url", URL + i, "password", "sesame") : Map.of("url", URL + i))
                .toList();

        List<String> urls = user.post("/links/batch", Map.of("links", drafts)).path("items.link.url");

        assertThat(urls)
                .isEqualTo(drafts.stream().map(draft -> draft.get("url")).toList());
    }

    @Test
    void aBatchThatIsTooHeavyForOneCommitStillAnswersEachRow() {
        List<Map<String, Object>> drafts = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            List<String> aliases =
                    Stream.generate(TestLink::freshCode).limit(100).toList();
            drafts.add(Map.of("url", URL + i, "aliases", aliases));
        }
        drafts.set(25, drafts.getFirst());

        Response answer = user.post("/links/batch", Map.of("links", drafts));

        answer.then().body("items[25].problem.code", equalTo("taken")).body("items.link.findAll()", hasSize(29));
        Browser.visit(answer.path("items[29].link.aliases[99]")).then().header("Location", URL + 29);
    }

    @Test
    void aBatchThatCannotBeReadIsRefusedWhole() {
        assertInvalid(
                user.post("/links/batch", Map.of("links", Collections.nCopies(1_001, Map.of("url", URL)))), "links");
        assertInvalid(user.post("/links/batch", "{\"rows\": []}"), "rows");
        assertInvalid(user.post("/links/batch", "{}"), "links");
        assertRefused(user.post("/links/batch", "{\"links\": [{\"url\": \"example.com\"}"), 400, "malformed");
        assertThat(user.post("/links/batch").statusCode()).isEqualTo(400);
        assertRefused(user.post("/links/batch", "{\"links\": [" + "{},".repeat(300_000) + "{}]}"), 413, "too-large");

        user.get("/links").then().body("items", empty());
    }

    @Test
    void concurrentRepeatsGiveOneLink() {
        for (Map<String, String> draft : List.of(Map.of("url", URL), Map.of("url", URL, "code", freshCode()))) {
            String key = freshCode();

            List<String> answers = Together.run(
                    12,
                    i -> post(user, "/links", key, draft)
                            .then()
                            .statusCode(201)
                            .extract()
                            .asString());

            assertThat(Set.copyOf(answers)).hasSize(1);
        }
        user.get("/links").then().body("items", hasSize(2));
    }

    @Test
    void aKeyServesOneBodyOfOneAccountForADay() {
        assertInvalid(post(user, "/links", "order-1", Map.of("url", "no url")), "url");
        String id = post(user, "/links", "order-1", Map.of("url", URL)).path("id");

        assertRefused(post(user, "/links", "order-1", Map.of("url", NEW_URL)), 409, "key-reused");
        post(Api.newUser(), "/links", "order-1", Map.of("url", URL))
                .then()
                .statusCode(201)
                .body("id", not(id));

        age(id, 23);
        post(user, "/links", "order-1", Map.of("url", URL)).then().body("id", equalTo(id));
        age(id, 25);
        post(user, "/links", "order-1", Map.of("url", NEW_URL))
                .then()
                .statusCode(201)
                .body("id", not(id));
    }

    @Test
    void aRepeatedBatchCreatesNothingTwice() {
        Map<String, Object> batch = Map.of("links", Collections.nCopies(3, Map.of("url", URL)));

        String first = post(user, "/links/batch", "import-1", batch).asString();

        assertThat(post(user, "/links/batch", "import-1", batch).asString()).isEqualTo(first);
        user.get("/links").then().body("items", hasSize(3));
    }

    private void age(String linkId, int hours) {
        bench.run(
                "UPDATE idempotency_keys SET created_at = UTC_TIMESTAMP() - INTERVAL %d HOUR WHERE link_id = %s",
                hours, linkId);
        Workbench.done(idempotency.forgetOld());
    }

    private static Response post(Api sender, String path, String key, Object body) {
        return sender.request()
                .header("Idempotency-Key", key)
                .contentType("application/json")
                .body(body)
                .post(path);
    }
}

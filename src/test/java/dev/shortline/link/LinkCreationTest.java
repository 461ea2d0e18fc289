package dev.shortline.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.endsWith;
import static org.hamcrest.Matchers.equalTo;

import dev.shortline.account.Caller;
import dev.shortline.platform.sql.NewRow;
import dev.shortline.platform.sql.Sql;
import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.smallrye.mutiny.Uni;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class LinkCreationTest {
    private static final String URL = "https://example.com/";
    private static Api user;

    @Inject
    LinkCreator creator;

    @Inject
    Sql sql;

    @BeforeEach
    void signIn() {
        user = user == null ? Api.newUser() : user;
    }

    @Test
    void aLinkReadsBackAsItWasCreated() {
        Response created = user.post("/links", """
                {"url": "https://example.com/a|b?q={x}", "code": "Read-Back", "aliases": ["rb1"], "title": "Launch 🚀",
                 "notes": "it's \\\\ \\"quoted\\"", "tags": ["中文", "b"], "iconUrl": "https://example.com/i.png",
                 "startsAt": "2020-01-01T00:00:00Z", "expiresAt": "2099-01-01T02:00:00.1239+02:00", "maxClicks": 5,
                 "fallbackUrl": "example.com/over", "password": "sesame", "forwardQuery": true, "redirectStatus": 307,
                 "rules": [{"country": "de", "url": "example.de"}], "socialCard": {"title": "Hi"}, "monitored": true}""");

        created.then()
                .statusCode(201)
                .body("shortUrl", endsWith("/Read-Back"))
                .body("state", equalTo("active"))
                .body("title", equalTo("Launch 🚀"))
                .body("expiresAt", equalTo("2099-01-01T00:00:00.123Z"))
                .body("groupId", equalTo(user.defaultGroupId()))
                .body("hasPassword", equalTo(true))
                .body("rules", equalTo(List.of(Map.of("country", List.of("DE"), "url", "https://example.de"))))
                .body("total.clicks", equalTo(0));
        assertThat(created.asString()).doesNotContain("sesame", "$2");
        assertThat(user.get("/links/" + created.path("id")).asString()).isEqualTo(created.asString());
    }

    @Test
    void codesAreUniqueInFoldedForm() {
        user.post("/links", Map.of("url", URL, "code", "menu")).then().statusCode(201);

        user.post("/links", Map.of("url", URL, "code", "MENU"))
                .then()
                .statusCode(409)
                .body("code", equalTo("taken"))
                .body("errors[0].field", equalTo("code"));
        user.post("/links", Map.of("url", URL, "aliases", List.of("free-alias", "Menu")))
                .then()
                .statusCode(409)
                .body("errors[0].field", equalTo("aliases[1]"));
        user.post("/links", Map.of("url", URL, "code", "menü")).then().statusCode(201);
        user.post("/links", Map.of("url", URL, "code", "free-alias")).then().statusCode(201);
    }

    @Test
    void ofParallelCreatesOfOneCodeOneWinsAndBystandersAreUnharmed() {
        List<Response> answers = Together.run(
                40, i -> user.post("/links", Map.of("url", URL + i, "code", i < 20 ? "once" : "bystander" + i)));

        List<Response> winners = answers.subList(0, 20).stream()
                .filter(answer -> answer.statusCode() != 409)
                .toList();
        assertThat(winners).map(Response::statusCode).containsExactly(201);
        assertThat(answers.subList(20, 40)).map(Response::statusCode).containsOnly(201);
        assertThat(Browser.visit("once").header("Location"))
                .isEqualTo(winners.getFirst().path("url"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "url": null                                           | url            | required
            "url": 5                                              | url            | a string
            "url": "demoapp://open?item=5"                        | url            | demoapp
            "url": "a.example", "colour": "red"                   | colour         | no such field
            "url": "a.example", "expiresAt": "2020-01-01T00:00:00Z" | expiresAt    | past
            "url": "a.example", "expiresAt": "2099-01-01T00:00:00"  | expiresAt    | offset
            "url": "a.example", "expiresAt": 4102444800           | expiresAt      | offset
            "url": "a.example", "maxClicks": 1.5                  | maxClicks      | whole number
            "url": "a.example", "maxClicks": 0                    | maxClicks      | 1 or more
            "url": "a.example", "maxClicks": 99999999999999999999 | maxClicks      | range
            "url": "a.example", "redirectStatus": 200             | redirectStatus | 301
            "url": "a.example", "tags": ["a", null]               | tags[1]        | required
            "url": "a.example", "title": "\\ud83d"                 | title          | surrogate
            "url": "a.example", "iconUrl": "javascript:alert(1)"  | iconUrl        | http
            "url": "a.example", "domain": "other.example"         | domain         | not registered
            "url": "a.example", "fallbackUrl": "data:,x"          | fallbackUrl    | never
            "url": "a.example", "rules": [{"url": "file:///x"}]   | rules[0].url   | never
            "url": "a.example", "rules": [{"country": "UK", "url": "a.example"}] | rules[0].country[0] | GB
            "url": "a.example", "rules": [{"split": [{"weight": 1}]}] | rules[0].split[0].url | required
            """)
    void badInputNamesTheFieldAndTheCauseAndStoresNothing(String fields, String field, String cause) {
        user.post("/links", "{\"code\": \"never-stored\", " + fields + "}")
                .then()
                .statusCode(400)
                .contentType("application/problem+json")
                .body("errors[0].field", equalTo(field))
                .body("errors[0].detail", containsString(cause));
        Browser.visit("never-stored").then().statusCode(404);
    }

    @Test
    void aBodyThatIsNoLinkIsAProblemToo() {
        for (String body : List.of("", "null", "[]", "{\"url\": ", "{\"url\": \"a.example\"} trailing")) {
            user.post("/links", body).then().statusCode(400).contentType("application/problem+json");
        }
        user.post("/links", Map.of("url", URL, "notes", "x".repeat(1_100_000)))
                .then()
                .statusCode(413)
                .body("code", equalTo("too-large"));
    }

    @Test
    void aBatchCannotBringLargerRulesThanASingleRequest() {
        var split = Collections.nCopies(20, Map.of("url", URL + "x".repeat(16_000), "weight", 1));
        var link = Map.of("url", URL, "rules", Collections.nCopies(4, Map.of("split", split)));

        user.post("/links/batch", Map.of("links", List.of(link)))
                .then()
                .body("items[0].problem.errors[0].field", equalTo("rules"))
                .body("items[0].problem.detail", containsString("64 KiB"));
    }

    @Test
    void aLinkWhoseIdClashesIsStoredUnderAnother() {
        Caller caller = TestLink.caller(user);
        LinkDraft draft = JsonObject.of("url", URL, "code", "clashed").mapTo(LinkDraft.class);
        AtomicBoolean clash = new AtomicBoolean(true);

        creator.create(caller, draft, link -> clash.getAndSet(false) ? List.of(again(link)) : List.of())
                .await()
                .atMost(Duration.ofSeconds(30));

        Browser.visit("clashed").then().header("Location", URL);
    }

    @Test
    void aDrawnCodeThatIsTakenIsDrawnAgainAndHarmsNoBystander() {
        Caller caller = TestLink.caller(user);
        LinkDraft draft = JsonObject.of("url", URL).mapTo(LinkDraft.class);
        AtomicReference<String> taken = new AtomicReference<>();
        Uni<Link> unlucky = creator.create(caller, draft, link -> {
            if (taken.compareAndSet(null, link.names().code().text())) {
                user.create("/links", Map.of("url", URL + "/first", "code", taken.get()));
            }
            return List.of();
        });

        List<Link> links = Uni.join()
                .all(unlucky, creator.create(caller, draft), creator.create(caller, draft))
                .andFailFast()
                .await()
                .atMost(Duration.ofSeconds(30));

        Browser.visit(taken.get()).then().header("Location", URL + "/first");
        assertThat(links)
                .hasSize(3)
                .allSatisfy(
                        link -> Browser.visit(link.names().code().text()).then().header("Location", URL));
    }

    @Test
    void aPlainLinkReadsBackAsItWasMadeThoughItsRowLeavesOutTheDefaults() {
        Caller caller = TestLink.caller(user);
        Link made = creator.create(caller, JsonObject.of("url", URL).mapTo(LinkDraft.class))
                .await()
                .atMost(Duration.ofSeconds(30));

        List<Link> stored = sql.list(LinkRows::read, "SELECT * FROM links WHERE id = ?", made.id())
                .await()
                .atMost(Duration.ofSeconds(30));

        assertThat(LinkRows.insert(List.of(made)).toString()).doesNotContain(LinkRows.DEFAULTS.keySet());
        assertThat(stored).containsExactly(made);
    }

    private static NewRow again(Link link) {
        return new NewRow("links (" + LinkRows.COLUMNS + ")", Arrays.asList(LinkRows.values(link)));
    }

    @Test
    void aLinkCannotLeadToItself() {
        String shortUrl =
                user.post("/links", Map.of("url", URL, "code", "sibling")).path("shortUrl");

        user.post("/links", Map.of("url", shortUrl.replace("sibling", "LOOP/?x"), "code", "loop"))
                .then()
                .statusCode(400)
                .body("detail", containsString("itself"));
        user.post("/links", Map.of("url", shortUrl, "code", "loop")).then().statusCode(201);
    }

    @Test
    void aStrangerCanNeitherReadALinkNorAddToItsGroup() {
        String id = user.create("/links", Map.of("url", URL));
        Api stranger = Api.newUser();

        stranger.get("/links/" + id).then().statusCode(404);
        stranger.get("/links/not-an-id").then().statusCode(404);
        stranger.post("/links", Map.of("url", URL, "groupId", user.defaultGroupId()))
                .then()
                .statusCode(404);
    }
}

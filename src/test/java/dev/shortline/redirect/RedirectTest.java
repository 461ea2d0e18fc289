package dev.shortline.redirect;

import static dev.shortline.testing.Browser.FIREFOX;
import static dev.shortline.testing.Browser.visit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;

import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class RedirectTest {
    private static final String URL = "https://example.com/";
    private static Api user;

    @BeforeEach
    void signIn() {
        user = user == null ? Api.newUser() : user;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.com/go?to=https%3A%2F%2Fexample.com%2Fp%3Fa%3D1%26b%3Dx%2520y%23z",
                "https://example.com/v?draft#part2",
                "mailto:team@example.com?body=a%0D%0Ab"
            })
    void theLocationIsTheDestinationByteForByte(String url) {
        String code = user.post("/links", Map.of("url", url)).path("code");

        visit(code + "?ignored=1")
                .then()
                .statusCode(302)
                .header("Location", url)
                .header("Cache-Control", "private, no-store");
    }

    @Test
    void aLongDestinationFitsTheHeader() {
        String url = URL + "#" + "x".repeat(16_000);

        visit(user.post("/links", Map.of("url", url)).path("code")).then().header("Location", url);
    }

    @Test
    void aCodeIsFoundAsPeopleTypeAndPasteIt() {
        user.create("/links", Map.of("url", URL, "code", "lunch", "aliases", List.of("Café")));

        for (String path :
                List.of("LUNCH", "lunch/", "lunch.", "lunch),", "lunch%22", "CAF%C3%89", "cafe%CC%81%E3%80%82")) {
            assertThat(visit(path).header("Location")).as(path).isEqualTo(URL);
        }
        for (String path : List.of("cafe", "lunch/more", "lunchx", "%FF", "%00", "x".repeat(3_000))) {
            assertThat(visit(path).statusCode()).as(path).isEqualTo(404);
        }
    }

    @Test
    void anyOtherHostIsServedAsTheDefaultDomain() {
        String code = user.post("/links", Map.of("url", URL)).path("code");

        Browser.as(FIREFOX)
                .header("Host", "unregistered.example")
                .get("/" + code)
                .then()
                .header("Location", URL);
    }

    @Test
    void anUnknownCodeGetsAPageInTheVisitorsLanguage() {
        visit("nothing-here").then().statusCode(404).contentType("text/html").body(containsString("Link not found"));
        Browser.as(FIREFOX)
                .header("Accept-Language", "zh-CN,zh;q=0.9,en;q=0.8")
                .get("/nothing-here")
                .then()
                .body(containsString("未找到链接"));
    }

    @Test
    void aCachedLinkExpiresOnTime() {
        Instant expiry = Instant.now().plusSeconds(5);
        Response link = user.post(
                "/links",
                Map.of(
                        "url",
                        URL,
                        "expiresAt",
                        expiry.atOffset(ZoneOffset.ofHours(2)).toString()));
        visit(link.path("code")).then().statusCode(302);

        await().until(() -> Instant.now().isAfter(expiry));

        visit(link.path("code")).then().statusCode(410).body(containsString("no longer available"));
        assertThat(user.get("/links/" + link.path("id")).<String>path("state")).isEqualTo("expired");
    }

    @Test
    void oddVisitorsAreCountedButHeadAndBotsAreNot() {
        Response link = user.post("/links", Map.of("url", URL));
        String path = "/" + link.path("code");

        List<Response> answers = List.of(
                Browser.as(FIREFOX).head(path),
                Browser.as(Browser.PREVIEW_BOT).get(path),
                Browser.as("").get(path),
                Browser.as(FIREFOX)
                        .header("Cookie", "sl_visitor=" + "f".repeat(80))
                        .get(path),
                Browser.as(FIREFOX)
                        .header("Cookie", "\"=;;sl_visitor=%; token=stale")
                        .get(path),
                Browser.as(FIREFOX).header("Authorization", "Bearer stale").get(path));

        assertThat(answers)
                .map(answer -> answer.statusCode() + answer.header("Location"))
                .containsOnly(302 + URL);
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> assertThat(user.get("/links/" + link.path("id")).<Integer>path("total.clicks"))
                                .isEqualTo(4));
    }

    @Test
    void theBareDomainLeadsToTheConsoleAndCrawlersAreKeptFromIt() {
        visit("").then().statusCode(302).header("Location", "/app/");
        visit("robots.txt").then().statusCode(200).body(containsString("Disallow: /app/"));
    }
}

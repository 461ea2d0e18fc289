package dev.shortline.redirect;

import static dev.shortline.testing.Browser.FIREFOX;
import static dev.shortline.testing.Browser.IPHONE;
import static dev.shortline.testing.Browser.PREVIEW_BOT;
import static dev.shortline.testing.Browser.visit;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LinkOptionsTest {
    private static final String URL = "https://example.com/secret-place";
    private static Api user;

    private String id;

    @BeforeEach
    void signIn() {
        user = user == null ? Api.newUser() : user;
    }

    @Test
    void previewsNeitherUseUpACapNorSeeThroughIt() {
        String code = link("\"maxClicks\": 1");

        Stream.of(
                        Browser.as(PREVIEW_BOT).get("/" + code),
                        Browser.as(PREVIEW_BOT).get("/" + code),
                        Browser.as(FIREFOX).head("/" + code),
                        visit(code + "+"))
                .forEach(answer -> assertHidden(answer, 200));

        visit(code).then().statusCode(302).header("Location", URL);
        assertHidden(visit(code), 410);
        assertHidden(Browser.as(PREVIEW_BOT).get("/" + code), 410);
        user.get("/links/" + id).then().body("state", equalTo("used-up"));
    }

    @Test
    void aCapIsExactUnderConcurrentVisitsAndThenTheFallbackServes() {
        String code = link("\"maxClicks\": 7, \"fallbackUrl\": \"https://example.com/over\"");

        List<String> locations = Together.run(30, i -> visit(code).header("Location"));

        assertThat(locations).filteredOn(URL::equals).hasSize(7);
        assertThat(locations).filteredOn("https://example.com/over"::equals).hasSize(23);
    }

    @Test
    void linksThatAreNotActiveDoNotRedirect() {
        assertHidden(visit(link("\"enabled\": false")), 410);
        assertHidden(visit(link("\"startsAt\": \"2099-01-01T00:00:00Z\"") + "+"), 404);
    }

    @Test
    void theDestinationAppearsOnlyAfterTheRightPassword() {
        String code = link("\"password\": \"sésame & co\", \"redirectStatus\": 307, \"forwardQuery\": true");

        assertHidden(visit(code), 200);
        assertHidden(visit(code + "+"), 200);
        assertHidden(submit(code, "wrong"), 403);
        assertHidden(submit(code + "+", "sésame & co"), 200);
        submit(code + "?k=1", "sésame & co").then().statusCode(303).header("Location", URL + "?k=1");
    }

    @Test
    void passwordGuessesAreLimited() {
        String code = link("\"password\": \"sesame\"");

        assertThat(IntStream.range(0, 30).map(i -> submit(code, "guess" + i).statusCode()))
                .startsWith(403)
                .endsWith(429);

        Response right = submit(code, "sesame");
        assertHidden(right, 429);
        assertThat(right.header("Retry-After")).matches("\\d+");
    }

    @Test
    void rulesStatusAndForwardingCombine() {
        String code = link("""
                "redirectStatus": 301, "forwardQuery": true,
                "rules": [{"os": "iOS", "device": "mobile", "url": "https://example.com/#/ios"}]""");

        Browser.as(IPHONE)
                .get("/" + code + "?k=1&qr")
                .then()
                .statusCode(301)
                .header("Location", "https://example.com/?k=1#/ios")
                .header("Cache-Control", "private, no-store");
        visit(code).then().header("Location", URL);
    }

    @Test
    void aSplitKeepsAVisitorOnOneSideEvenAfterTheirBrowserChanges() {
        String code = link("""
                "rules": [{"split": [{"url": "a.example", "weight": 1}, {"url": "b.example", "weight": 1}]}]""");
        List<Response> firsts = IntStream.range(0, 24)
                .mapToObj(i -> Browser.as(FIREFOX + i).get("/" + code))
                .toList();

        assertThat(firsts).map(first -> first.header("Location")).contains("https://a.example", "https://b.example");
        assertThat(firsts)
                .allSatisfy(first -> Browser.as(IPHONE)
                        .cookies(first.cookies())
                        .get("/" + code)
                        .then()
                        .header("Location", first.header("Location")));
    }

    @Test
    void previewBotsGetTheCardWithItsTextKeptAsText() {
        String card = "\"socialCard\": {\"title\": \"\\\"><script>{x}\", \"image\": \"https://example.com/i.png\"}";
        String code = link(card);

        Browser.as(PREVIEW_BOT)
                .get("/" + code)
                .then()
                .statusCode(200)
                .body(containsString("og:title\" content=\"&quot;&gt;&lt;script&gt;{x}\""))
                .body(containsString("og:image\" content=\"https://example.com/i.png\""));
        visit(code).then().statusCode(302);
        assertHidden(Browser.as(PREVIEW_BOT).get("/" + link(card + ", \"password\": \"sesame\"")), 200);
    }

    @Test
    void aPlusShowsWhereALinkGoes() {
        Response page = visit(link("\"title\": \"private title\"") + "+");

        assertThat(page.statusCode()).isEqualTo(200);
        assertThat(page.asString()).contains("href=\"" + URL + "\"").doesNotContain("private title");
        assertThat(page.cookies()).isEmpty();
    }

    private String link(String fields) {
        Response link = user.post("/links", "{\"url\": \"" + URL + "\", " + fields + "}");
        id = link.then().statusCode(201).extract().path("id");
        return link.path("code");
    }

    private static Response submit(String path, String password) {
        return Browser.as(FIREFOX)
                .contentType("application/x-www-form-urlencoded")
                .body("password=" + URLEncoder.encode(password, UTF_8))
                .post("/" + path);
    }

    private static void assertHidden(Response answer, int status) {
        assertThat(answer.statusCode()).isEqualTo(status);
        assertThat(answer.headers() + answer.asString()).doesNotContain("secret-place");
    }
}

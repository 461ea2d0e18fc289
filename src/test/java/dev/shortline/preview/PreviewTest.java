package dev.shortline.preview;

import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Site.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import dev.shortline.testing.Api;
import dev.shortline.testing.Site;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class PreviewTest {
    private final Site site = Site.shared();
    private Api user;

    @BeforeEach
    void signIn() {
        user = Api.newUser();
    }

    @Test
    void aPreviewFollowsRedirectsAndIsFitForALink() {
        String html = "<title>Launch 🚀</title><link rel=icon href=/i.png>";
        String page = site.page(reply(200, html, "Content-Type", "text/html", "Long", "x".repeat(20_000)))
                .url();

        Response preview = preview(site.page(reply(301, "", "Location", page)).url());

        preview.then()
                .statusCode(200)
                .body("title", equalTo("Launch 🚀"))
                .body("iconUrl", equalTo(site.origin() + "/i.png"));
        user.create("/links", Map.of("url", page, "title", preview.path("title"), "iconUrl", preview.path("iconUrl")));
    }

    @ParameterizedTest
    @CsvSource({"gzip, false", "deflate, false", "gzip, true"})
    void aCompressedPageGivesItsTitleHoweverLargeItIs(String encoding, boolean compressible) throws IOException {
        byte[] rest = new byte[compressible ? 20 << 20 : 2 << 20];
        if (!compressible) {
            new Random(1).nextBytes(rest);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream page =
                encoding.equals("gzip") ? new GZIPOutputStream(packed) : new DeflaterOutputStream(packed)) {
            page.write("<meta charset=gbk><title>短链接</title><script>".getBytes(Charset.forName("GBK")));
            page.write(rest);
        }

        preview(site.page(reply(200, packed.toByteArray(), "Content-Encoding", encoding))
                        .url())
                .then()
                .body("title", equalTo("短链接"));
    }

    @Test
    void aPageThatCannotBeReadSaysWhy() {
        Map.of(
                        site.page(reply(404, "<title>Not found</title>")).url(),
                        "status 404",
                        site.page(exchange -> {}).url(),
                        "without an HTTP answer",
                        "mailto:team@example.com",
                        "http and https")
                .forEach((url, why) -> preview(url)
                        .then()
                        .statusCode(200)
                        .body("title", nullValue())
                        .body("detail", containsString(why)));
    }

    @Test
    void whatMayNotBeFetchedIsBadInput() {
        try (Site unlisted = Site.at("127.0.0.2")) {
            Site.Page page = unlisted.answering(200);

            assertInvalid(preview(page.url()), "url");
            assertThat(page.requests()).isEmpty();
        }
        assertInvalid(preview("no URL"), "url");
        assertInvalid(user.post("/previews", "{}"), "url");
    }

    private Response preview(String url) {
        return user.post("/previews", Map.of("url", url));
    }
}

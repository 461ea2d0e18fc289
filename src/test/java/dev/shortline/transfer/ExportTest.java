package dev.shortline.transfer;

import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.transfer.Imported.exportedLinks;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ExportTest {
    private static final String EVERY_OPTION = """
            {"url": "https://example.com/a|b?q={x},%20&r=\\"#f", "code": "-~Menü🚀", "aliases": ["007~", "~.example/x"],
             "groupId": "GROUP", "title": "=HYPERLINK(\\"x\\")", "notes": "NULL\\r\\n'second'; line",
             "iconUrl": "https://example.com/i.png", "tags": ["a, b", "c|d", "中文"], "startsAt": "2020-01-01T00:00:00.123Z",
             "expiresAt": "2999-01-01T00:00:00Z", "maxClicks": 50, "fallbackUrl": "mailto:team@example.com",
             "password": "open sesame", "forwardQuery": true, "redirectStatus": 307, "monitored": true,
             "socialCard": {"title": "Card", "description": "Two\\nlines", "image": "https://example.com/c.png"},
             "rules": [{"country": ["DE"], "from": "2021-01-01T00:00:00Z", "url": "https://example.com/LONG"},
                       {"query": {"k": "*"}, "split": [{"url": "https://example.com/LONG", "weight": 1},
                                                       {"url": "https://example.com/LONG", "weight": 3}]}]}""";

    private final String prefix = Imported.freshPrefix();
    private Api user;

    @BeforeEach
    void signUp() {
        user = Api.newUser();
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xlsx", "json"})
    void exportThenImportGivesTheSameLinks(String format) {
        Api.admin().create("/domains", Map.of("name", prefix + ".example"));
        String group = user.newGroup();
        List<String> ids = List.of(
                user.create(
                        "/links",
                        EVERY_OPTION
                                .replace("~", prefix)
                                .replace("GROUP", group)
                                .replace("LONG", "x".repeat(16_000))),
                user.create(
                        "/links",
                        Map.of(
                                "url",
                                "example.com",
                                "domain",
                                prefix + ".example",
                                "enabled",
                                false,
                                "tags",
                                List.of("a", "b"))),
                user.create("/links", Map.of("url", "tel:+15550100")));
        List<Map<String, Object>> before = linksWithoutIds();
        Response file = user.get("/exports/links?format=" + format);
        assertThat(file.header("Content-Disposition"))
                .matches("attachment; filename=\"links-[-\\d]+\\." + format + '"');
        Imported.send(user, "links", file.asByteArray()).counts(0, 3, 0);
        for (String id : ids) {
            user.delete("/links/" + id).then().statusCode(204);
            user.delete("/links/" + id + "?purge=true").then().statusCode(204);
        }

        assertThat(Imported.send(user, "links", file.asByteArray())
                        .counts(3, 0, 0)
                        .warnings())
                .isEqualTo("[]");

        assertThat(linksWithoutIds()).containsExactlyInAnyOrderElementsOf(before);
        assertThat(Browser.as(Browser.FIREFOX)
                        .formParam("password", "open sesame")
                        .post("/007" + prefix)
                        .statusCode())
                .isEqualTo(303);
    }

    @Test
    void onlyTheOwnerGetsPasswordHashes() {
        String group = user.newGroup();
        user.create("/links", Map.of("url", "https://example.com/", "groupId", group, "password", "open sesame"));

        assertThat((String) exportedLinks(user).getFirst().get("passwordHash")).startsWith("$2a$");
        for (Api other : List.of(user.newMember(group, "viewer"), user.newMember(group, "editor"), user.newKey(true))) {
            assertThat(exportedLinks(other).getFirst())
                    .containsEntry("hasPassword", true)
                    .containsEntry("passwordHash", null);
        }
    }

    @Test
    void exportsOneGroupOrOneLink() {
        String group = user.newGroup();
        user.create("/links", Map.of("url", "https://example.com/in", "groupId", group));
        String outside = user.create("/links", Map.of("url", "https://example.com/out"));

        assertThat(column("links?groupId=" + group, "url")).containsExactly("https://example.com/in");
        assertThat(column("links?linkId=" + outside, "url")).containsExactly("https://example.com/out");
        assertInvalid(user.get("/exports/links?format=pdf"), "format");
        assertInvalid(user.get("/exports/clicks?groupId=" + group + "&linkId=" + outside), "linkId");
    }

    @Test
    void exportsClicksByTheReportsRangeAndFilters() {
        String group = user.newGroup();
        user.create("/links", Map.of("url", "https://example.com/", "code", prefix + "a", "groupId", group));
        String link = user.create("/links", Map.of("url", "https://example.com/", "code", prefix + "b"));
        Imported.send(user, "clicks", """
                code;time;referrer;userAgent
                ~a;2024-03-04T23:30:00Z;one.example;
                ~a;2024-03-06T10:00:00Z;two.example;
                ~a;2024-03-06T11:00:00Z;bot.example;facebookexternalhit/1.1
                ~b;2024-03-05T10:00:00Z;three.example;""".replace("~", prefix)).counts(4, 0, 0);

        assertThat(column("clicks?bots=false", "referrer"))
                .containsExactlyInAnyOrder("one.example", "two.example", "three.example");
        assertThat(column("clicks?bots=true&groupId=" + group, "referrer"))
                .containsExactly("bot.example", "two.example", "one.example");
        assertThat(column("clicks?linkId=" + link, "code")).containsExactly(prefix + "b");
        assertThat(column("clicks?referrer=two.example", "time")).containsExactly("2024-03-06T10:00:00Z");
        assertThat(column("clicks?from=2024-03-05&to=2024-03-05&tz=Europe/Berlin", "referrer"))
                .containsExactlyInAnyOrder("one.example", "three.example");
        assertInvalid(user.get("/exports/clicks?from=2024-03-06&to=2024-03-01"), "from");
    }

    private List<String> column(String target, String name) {
        return user.get("/exports/" + target + "&format=json")
                .then()
                .statusCode(200)
                .extract()
                .jsonPath()
                .getList(name);
    }

    /** As the API shows them, so that a field which the export lacks is missed. */
    private List<Map<String, Object>> linksWithoutIds() {
        return user.get("/links").jsonPath().<Map<String, Object>>getList("items").stream()
                .<Map<String, Object>>map(HashMap::new)
                .peek(link -> link.keySet().removeAll(List.of("id", "updatedAt")))
                .toList();
    }
}

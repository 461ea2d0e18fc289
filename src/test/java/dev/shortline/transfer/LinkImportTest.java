package dev.shortline.transfer;

import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Refusals.assertRefused;
import static dev.shortline.transfer.Imported.exportedLinks;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In the files here, ~ stands for a prefix that makes each code unique. */
@QuarkusTest
class LinkImportTest {
    private final String prefix = Imported.freshPrefix();
    private Api user;

    @BeforeEach
    void signUp() {
        user = Api.newUser();
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
                Bitlink,Date created,Title,Long URL,Tags,Engagements,Status
                bit.ly/~a,2024-03-04T10:15:30+0000,Menu,https://example.com/menu,"food,print","1,204",Active""", """
                createdAt,domain,shortCode,shortUrl,longUrl,title,tags,visits
                2024-03-04T11:15:30+01:00,DEFAULT,~a,https://s.example/~a,https://example.com/menu,Menu,food|print,1204""", """
                createdAt,shortUrl,longUrl,title,tags,visits
                2024-03-04T11:15:30+01:00,https://s.example/~a,https://example.com/menu,Menu,food|print,1204""", """
                keyword,url,title,timestamp,ip,clicks
                ~a,https://example.com/menu,Menu,2024-03-04 10:15:30,192.0.2.1,1204""", """
                source,target,hits,created
                /~a/,https://example.com/menu,1204,1709547330""", """
                {"limit": 10, "data": [{"address": "~a", "link": "https://kutt.example/~a", "domain": null,
                  "target": "https://example.com/menu", "description": null, "expire_in": null, "password": false,
                  "visit_count": 1204, "created_at": "2024-03-04T10:15:30.000Z"}]}""", """
                Short link,Destination URL,Clicks,Created at,Tags,Archived
                https://dub.sh/~a,https://example.com/menu,1204,2024-03-04T10:15:30.000Z,"food, print",No"""})
    void keepsWhatAnotherProductExported(String file) {
        importLinks(file).counts(1, 0, 0);

        Map<String, Object> link = onlyLink();
        assertThat(link)
                .containsEntry("code", prefix + "a")
                .containsEntry("createdAt", "2024-03-04T10:15:30Z")
                .containsEntry("title", file.contains("Menu") ? "Menu" : null)
                .containsEntry("tags", file.contains("food") ? List.of("food", "print") : List.of());
        assertThat(user.get("/links/" + link.get("id")).jsonPath().getInt("total.clicks"))
                .isEqualTo(1204);
        assertThat(Browser.visit(prefix + "a").header("Location")).isEqualTo("https://example.com/menu");
        importLinks(file).counts(0, 1, 0);
    }

    @Test
    void keepsBothOfBitlysCodesAndSaysWhereTheyWent() {
        Imported result = importLinks("""
                Link,Custom Link,Destination URL,Status,Campaign
                https://bit.ly/~Gen,https://bit.ly/~menu,https://example.com/menu,Hidden,Spring""");

        assertThat(result.counts(1, 0, 0).warnings()).contains("\"bit.ly\" is not registered here", "\"Campaign\"");
        assertThat(onlyLink())
                .containsEntry("code", prefix + "menu")
                .containsEntry("aliases", List.of(prefix + "Gen"))
                .containsEntry("tags", List.of("archived"))
                .containsEntry("enabled", true);
    }

    @Test
    void keepsARegisteredDomainAndMovesOthersToTheOneAskedFor() {
        Api.admin().create("/domains", Map.of("name", prefix + ".example"));
        String file = "short link,url\n~.example/a,https://example.com/a\nbit.ly/b,https://example.com/b";

        send("links?domain=" + prefix + ".example", file).counts(2, 0, 0);

        assertThat(exportedLinks(user)).extracting("domain").containsOnly(prefix + ".example");
        assertInvalid(send("links?domain=elsewhere.example", file).response(), "domain");
    }

    @Test
    void namesEachBadRowAndImportsTheRest() {
        Api.newUser().create("/links", Map.of("code", prefix + "theirs", "url", "https://example.com/same"));
        user.create("/links", Map.of("code", prefix + "mine", "url", "https://example.com/old"));
        String file = """
                code,url,createdAt,clicks
                ~ok,https://example.com/ok,,
                ~theirs,https://example.com/same,,
                ~mine,https://example.com/new,,
                ~OK,https://example.com/other,,
                ~ok,https://example.com/ok,,
                ~js,javascript:alert(1),,
                ~date,https://example.com/,03/04/2024,
                ~count,https://example.com/,,many
                ~comma,https://example.com/a,b,,7
                ~none,,,
                ~last,example.com/last,,""";

        Imported trial = send("links?dryRun=true", file).counts(2, 1, 8);
        assertThat(exportedLinks(user)).hasSize(1);
        List<String> problems = importLinks(file).counts(2, 1, 8).problems();

        assertThat(problems).isEqualTo(trial.problems());
        assertThat(String.join("\n", problems)).containsPattern("""
                3 code: .* belongs to somebody else.
                4 code: .* leads elsewhere.*
                5 code: .* earlier row.*
                7 url: .*javascript.*
                8 createdAt: "03/04/2024" .*dateOrder.*
                9 clicks: "many" .*
                10 This row has more cells.*
                11 url: This field is required""");
        assertThat(Browser.visit(prefix + "mine").header("Location")).isEqualTo("https://example.com/old");
    }

    @Test
    void aBareListIsImportedOnceHoweverItIsReordered() {
        List<String> urls = IntStream.range(0, 2_500)
                .mapToObj(i -> "https://example.com/" + i)
                .toList();

        importLinks(String.join("\n", urls.subList(0, 1_200))).counts(1_200, 0, 0);
        importLinks(urls.stream().sorted().collect(Collectors.joining("\r\n")) + "\n" + urls.get(2_000))
                .counts(1_300, 1_201, 0);

        assertThat(exportedLinks(user).stream()
                        .map(link -> link.get("url"))
                        .sorted()
                        .toList())
                .isEqualTo(urls.stream().sorted().toList());
        Imported.links(Api.newUser(), urls.getFirst()).counts(1, 0, 0);
    }

    @Test
    void aDrawnCodeThatIsTakenIsDrawnAgainAndStillMetLater() {
        importLinks("https://example.com/a").counts(1, 0, 0);
        user.patch("/links/" + onlyLink().get("id"), Map.of("url", "https://example.com/b"));

        importLinks("https://example.com/a").counts(1, 0, 0);
        importLinks("https://example.com/a").counts(0, 1, 0);
    }

    @Test
    void keepsExpiredAndUsedUpLinksSo() {
        importLinks("""
                code,url,expiresAt,maxClicks,clicks
                ~old,https://example.com/,2020-01-01,,
                ~spent,https://example.com/,,5,5
                ~one-left,https://example.com/,,5,4""").counts(3, 0, 0);

        assertThat(List.of("old", "spent", "one-left", "one-left"))
                .extracting(code -> Browser.visit(prefix + code).statusCode())
                .containsExactly(410, 410, 302, 410);
    }

    @Test
    void aLinkWithAnUnknownPasswordNeverOpens() {
        Imported result = importLinks("""
                {"data": [{"address": "~a", "target": "https://example.com/secret", "password": true}]}""");

        assertThat(result.counts(1, 0, 0).warnings()).contains("has a password", "rows:[1]");
        assertThat(Browser.visit(prefix + "a").statusCode()).isEqualTo(410);
        user.patch("/links/" + onlyLink().get("id"), Map.of("enabled", true));
        assertThat(Browser.visit(prefix + "a").asString()).contains("password").doesNotContain("/secret");
    }

    @Test
    void takesAPasswordThatIsWrittenOutButNoCostlyHash() {
        importLinks("code,url,password,passwordHash\n~a,example.com,open sesame,\n~b,example.com,,$2a$31$"
                        + "a".repeat(53))
                .counts(2, 0, 0);

        assertThat(Browser.as(Browser.FIREFOX)
                        .formParam("password", "open sesame")
                        .post("/" + prefix + "a")
                        .statusCode())
                .isEqualTo(303);
        assertThat(exportedLinks(user)).extracting("enabled").containsExactly(true, false);
    }

    @Test
    void putsLinksInTheGroupsThatTheyNameUnlessOneIsChosen() {
        String campaign = user.newGroup();
        String file = "url,group\nexample.com/a,Campaign\nexample.com/b,Print\nexample.com/c,Print\nexample.com/d,";

        send("links?dryRun=true", file).counts(4, 0, 0);
        assertThat(user.get("/groups").jsonPath().getList("items")).hasSize(2);
        assertThat(importLinks(file).counts(4, 0, 0).warnings()).contains("no group \"Print\"");
        send("links?groupId=" + campaign, "url,group\nexample.com/e,Other").counts(1, 0, 0);

        assertThat(exportedLinks(user))
                .extracting("group")
                .containsExactlyInAnyOrder("Campaign", "Print", "Print", "Default", "Campaign");
    }

    @Test
    void importsNothingOfAFileThatCannotBeReadToItsEnd() {
        String file = "url,title\n" + "https://example.com/,Menu\n".repeat(3_000) + "https://example.com/,Café";

        assertRefused(Imported.send(user, "links", file.getBytes(ISO_8859_1)).response(), 400, "malformed");
        assertThat(exportedLinks(user)).isEmpty();
    }

    @Test
    void countsEveryProblemAndListsAThousand() {
        assertThat(importLinks("url\n" + "nonsense\n".repeat(1_500))
                        .counts(0, 0, 1_500)
                        .problems())
                .hasSize(1_000);
    }

    @Test
    void refusesBadOptions() {
        Map.of("dryRun", "yes", "dry_run", "true", "tz", "Mars/Olympus", "dateOrder", "ymd")
                .forEach((name, value) -> assertInvalid(
                        send("links?" + name + "=" + value, "example.com").response(), name));
        assertThat(user.request()
                        .multiPart("file", "example.com")
                        .post("/imports/links")
                        .asString())
                .contains("--data-binary");
    }

    private Imported importLinks(String file) {
        return send("links", file);
    }

    private Imported send(String target, String file) {
        return Imported.send(user, target, file.replace("~", prefix));
    }

    private Map<String, Object> onlyLink() {
        List<Map<String, Object>> links = exportedLinks(user);
        assertThat(links).hasSize(1);
        return links.getFirst();
    }
}

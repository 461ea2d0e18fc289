package dev.shortline.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** In the files here, ~ stands for the code of the user's link. */
@QuarkusTest
class ClickImportTest {
    private final String code = Imported.freshPrefix();
    private Api user;
    private String link;

    @BeforeEach
    void importLink() {
        user = Api.newUser();
        Imported.links(user, "keyword,url,clicks\n" + code + ",https://example.com/,10");
        link = (String) Imported.exportedLinks(user).getFirst().get("id");
    }

    @Test
    void readsTheLogOfYourlsWithoutDoublingItsTotals() {
        send("clicks", """
                click_id,click_time,shorturl,referrer,user_agent,ip_address,country_code
                1,2024-03-04 10:15:30,~,direct,"%s",203.0.113.9,DE
                2,2024-03-05 23:59:59,~,https://www.news.example/story,"%s",2001:db8::1,
                3,2024-03-05 12:00:00,~,direct,%s,203.0.113.10,""".formatted(Browser.IPHONE, Browser.FIREFOX, Browser.PREVIEW_BOT))
                .counts(3, 0, 0);

        JsonPath report = report();
        assertThat(report.getList("series.clicks")).containsExactly(1, 1);
        assertThat(report.getInt("totals.bots")).isEqualTo(1);
        assertThat(report.getList("breakdowns.referrer.value")).containsExactlyInAnyOrder("direct", "news.example");
        assertThat(report.getList("breakdowns.os.value")).containsExactlyInAnyOrder("iOS", "Linux");
        assertThat(user.get("/links/" + link).jsonPath().getInt("total.clicks")).isEqualTo(10);
    }

    @Test
    void equalRowsAllCountButTheSameFileCountsOnce() {
        String file = "code,time,ip\n" + "~,2024-03-04T10:00:00Z,203.0.113.9\n".repeat(10_050);

        send("clicks?dryRun=true", file).counts(10_050, 0, 0);
        send("clicks", file).counts(10_050, 0, 0);
        send("clicks?dryRun=true", file + "~,2024-03-05,").counts(1, 10_050, 0);
        send("clicks", file).counts(0, 10_050, 0);
        send("clicks?tz=Europe/Berlin", """
                [{"code": "~", "time": "2024-03-05 11:00"}, {"code": "~", "time": "2024-03-04 11:00", "ip": "203.0.113.9"}]""").counts(1, 1, 0);

        assertThat(report().getList("series.clicks")).containsExactly(10_050, 1);
    }

    @Test
    void namesEachBadRow() {
        Api owner = Api.newUser();
        String viewed = owner.newGroup();
        owner.post("/groups/" + viewed + "/members", Map.of("username", user.username(), "role", "viewer"));
        owner.create("/links", Map.of("url", "https://example.com/", "code", code + "-viewed", "groupId", viewed));
        owner.create("/links", Map.of("url", "https://example.com/", "code", code + "-private"));

        Imported result = send("clicks", """
                code,time,ip
                ~-viewed,2024-03-04,
                ~-private,2024-03-04,
                ~-missing,2024-03-04,
                ~,2999-01-01,
                ~,,
                ~,2024-03-04,host.example
                ~,2024-03-04,""");

        assertThat(String.join("\n", result.counts(1, 0, 6).problems()))
                .containsPattern("(\\d code: .* not a link that you may edit.*\n){3}"
                        + "5 time: .* future.*\n6 time: .* required.\n7 ip: \"host.example\" is not");
    }

    @Test
    void anExportOfClicksIsNotCountedAgain() {
        send("clicks", "code,time\n~,2024-03-04").counts(1, 0, 0);

        Imported.send(user, "clicks", user.get("/exports/clicks").asByteArray()).counts(0, 1, 0);
    }

    private Imported send(String target, String file) {
        return Imported.send(user, target, file.replace("~", code));
    }

    private JsonPath report() {
        return user.get("/links/" + link + "/stats?from=2024-03-04&to=2024-03-05&interval=day")
                .jsonPath();
    }
}

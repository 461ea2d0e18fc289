package dev.shortline.stats.report;

import static dev.shortline.stats.Workbench.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;

import dev.shortline.platform.SideLoop;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.Clicks;
import dev.shortline.stats.Settings;
import dev.shortline.stats.Workbench;
import dev.shortline.stats.table.Scope;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class ReportTest {
    private static final Instant JUNE = Instant.parse("2026-06-10T15:00:00Z");
    private static Api user;

    @Inject
    Workbench bench;

    @Inject
    ClickLog log;

    @Inject
    Pools pools;

    @Inject
    SideLoop loop;

    private long link;

    @BeforeEach
    void makeLink() {
        user = user == null ? Api.newUser() : user;
        link = Workbench.newLink(user);
    }

    @Test
    void aClickBelongsToTheDayOfTheZoneAskedFor() {
        clickAt("2026-06-10T15:00:00Z", "2026-06-11T02:00:00Z");

        report("from=2026-06-10&to=2026-06-11&tz=America/New_York")
                .body("series.start", contains("2026-06-10T00:00:00-04:00", "2026-06-11T00:00:00-04:00"))
                .body("series.clicks", contains(2, 0));
        report("from=2026-06-10&to=2026-06-11&tz=UTC").body("series.clicks", contains(1, 1));
    }

    @Test
    void theDayOnWhichSummerTimeStartsIsOneBucketOf23Hours() {
        clickAt("2026-03-28T22:59:59.999Z", "2026-03-28T23:00:00Z", "2026-03-29T21:59:59.999Z", "2026-03-29T22:00:00Z");

        report("from=2026-03-29&to=2026-03-29&tz=Europe/Berlin")
                .body("series.clicks", contains(2))
                .body("from", is("2026-03-29T00:00:00+01:00"), "to", is("2026-03-30T00:00:00+02:00"))
                .body("previous.clicks", is(1));
        report("from=2026-03-29&to=2026-03-29&tz=Europe/Berlin&interval=hour").body("series", hasSize(23));
        report("from=2026-10-25&to=2026-10-25&tz=Europe/Berlin&interval=hour").body("series", hasSize(25));
    }

    @Test
    void theDefaultIsTheLast30DaysInTheAccountsZone() {
        Api nepali = Api.newUser();
        nepali.patch("/accounts/me", Map.of("timeZone", "Asia/Kathmandu"))
                .then()
                .statusCode(200);

        nepali.get("/groups/{id}/stats", nepali.defaultGroupId())
                .then()
                .body("tz", is("Asia/Kathmandu"), "interval", is("day"), "series", hasSize(30))
                .body("totals.clicks", is(0), "breakdowns.country", empty());
    }

    @Test
    void aLongTailBecomesOther() {
        bench.store(Stream.of("a", "a", "a", null, null, "b", "c")
                .map(referrer -> Clicks.from(link, JUNE, 1, referrer))
                .toList());

        report("from=2026-06-10&to=2026-06-10&top=2")
                .body("breakdowns.referrer.value", contains("a", "unknown", "other"))
                .body("breakdowns.referrer.clicks", contains(3, 2, 2));
    }

    @ParameterizedTest
    @CsvSource({
        "city=Atlantis",
        "ip=no-address",
        "link=0x1",
        "link=0",
        "from=0001-01-01&to=0001-01-02",
        "from=9999-12-30&to=9999-12-31"
    })
    void whatNoClickHasMatchesNothing(String query) {
        bench.store(List.of(Clicks.plain(link, Instant.now(), 1)));

        report(query).statusCode(200).body("totals.clicks", is(0));
        user.get("/groups/" + user.defaultGroupId() + "/clicks?" + query).then().body("items", empty());
    }

    @ParameterizedTest
    @CsvSource({
        "tz=Mars/Olympus, tz, unknown time zone",
        "tz=-05:07, tz, quarter-hours",
        "from=2026-06-11&to=2026-06-10, from, reversed",
        "from=2026-02-30, from, must be a date",
        "to=yesterday, to, must be a date",
        "to=2026-06-10T15:00:00, to, must be a date",
        "from=2025-01-01&to=2026-06-10&interval=hour, interval, '10,000 points'",
        "interval=year, interval, 'hour, day'",
        "visit=third, visit, first or repeat",
        "top=0, top, from 1 to"
    })
    void badParametersAreNamedWithTheirCause(String query, String field, String cause) {
        report(query).statusCode(400).body("errors[0].field", is(field), "detail", containsString(cause));
    }

    @Test
    void onlyMembersSeeStatistics() {
        Api viewer = user.newMember(user.defaultGroupId(), "viewer");
        Api stranger = Api.newUser();

        for (String subject : List.of("/links/" + link, "/groups/" + user.defaultGroupId())) {
            for (String part : List.of("/stats", "/clicks")) {
                viewer.get(subject + part).then().statusCode(200);
                stranger.get(subject + part).then().statusCode(404);
            }
        }
    }

    @Test
    void aFilterReachesNoLinkOutsideTheGroup() {
        clickAt("2026-06-10T15:00:00Z");
        String other = user.newGroup();
        bench.store(List.of(Clicks.plain(Workbench.newLinks(user, other, 1).getFirst(), JUNE, 1)));

        user.get("/groups/{id}/stats?from=2026-06-01&link={link}", other, link)
                .then()
                .body("totals.clicks", is(0));
        user.get("/groups/{id}/clicks?link={link}", other, link).then().body("items", empty());
    }

    @Test
    void aGroupFilteredToOneLinkHasThatLinksClicksAndNamesIt() {
        clickAt("2026-06-10T15:00:00Z", "2026-06-10T16:00:00Z");
        bench.store(List.of(Clicks.plain(Workbench.newLink(user), JUNE, 1)));
        String filtered = "/groups/" + user.defaultGroupId() + "/stats?from=2026-06-01&link=" + link;

        user.get(filtered).then().body("totals.clicks", is(2), "breakdowns.link.value", contains("" + link));
        user.get(filtered + "&source=qr").then().body("totals.clicks", is(0));
    }

    @Test
    void aStreamCarriesEveryClickOnce() {
        String group = user.newGroup();
        bench.store(new Clicks(2).many(12_000, Workbench.newLinks(user, group, 3), JUNE, 3_600_000));
        Selection everything = new Selection(
                null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null);

        List<List<LoggedClick>> lists =
                done(log.stream(Scope.group(Long.parseLong(group)), everything, ZoneOffset.UTC, true)
                        .collect()
                        .asList());

        assertThat(lists).extracting(List::size).containsExactly(10_000, 2_000);
        assertThat(lists.stream()
                        .flatMap(List::stream)
                        .map(LoggedClick::id)
                        .distinct()
                        .count())
                .isEqualTo(12_000);
    }

    @Test
    void workPastTheDeadlineIsRefusedAndFreesItsConnection() {
        ReportPool one = new ReportPool(pools, loop, new Settings(Duration.ofSeconds(2), 1, 0));

        Uni<Void> endless = one.read(snapshot ->
                Steps.whileMore(() -> snapshot.run("SELECT SLEEP(0.05)").replaceWith(true)));

        assertThatThrownBy(() -> done(endless))
                .isInstanceOfSatisfying(
                        Problem.class,
                        refusal -> assertThat(refusal.details().status()).isEqualTo(503));
        List<Long> answer = done(one.read(snapshot -> snapshot.list(row -> row.getLong(0), "SELECT 7")));
        assertThat(answer).containsExactly(7L);
    }

    private void clickAt(String... times) {
        bench.store(Arrays.stream(times)
                .map(time -> Clicks.plain(link, Instant.parse(time), 1))
                .toList());
    }

    private ValidatableResponse report(String query) {
        return user.get("/links/" + link + "/stats?" + query).then();
    }
}

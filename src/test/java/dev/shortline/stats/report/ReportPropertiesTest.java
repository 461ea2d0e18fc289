package dev.shortline.stats.report;

import static dev.shortline.stats.Workbench.done;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.platform.sql.Sql;
import dev.shortline.stats.Clicks;
import dev.shortline.stats.EnrichedClick;
import dev.shortline.stats.Workbench;
import dev.shortline.stats.summary.Pace;
import dev.shortline.stats.summary.SummaryBuilder;
import dev.shortline.stats.table.Counts;
import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.Scope;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reports and logs for random ranges, zones and filters, against a naive count of the same clicks. */
@QuarkusTest
class ReportPropertiesTest {
    private static final long SEED = Long.getLong("seed", 20_260_329);
    private static final long HOUR = Duration.ofHours(1).toMillis();
    private static final int QUESTIONS = 16;

    private static final List<String> ZONES = List.of(
            "UTC",
            "America/New_York",
            "Europe/Berlin",
            "Asia/Kolkata",
            "Asia/Kathmandu",
            "Australia/Lord_Howe",
            "Pacific/Chatham",
            "America/St_Johns",
            "America/Santiago",
            "Pacific/Kiritimati");

    /** A day and a half before the clocks change in those zones, in both directions. */
    private static final List<Instant> CHANGES = Stream.of(
                    "03-08", "03-29", "04-05", "09-06", "09-27", "10-04", "10-25", "11-01")
            .map(day -> Instant.parse("2026-" + day + "T00:00:00Z").minus(Duration.ofHours(36)))
            .toList();

    @Inject
    Workbench bench;

    @Inject
    Sql sql;

    private final Random random = new Random(SEED);
    private final Clicks maker = new Clicks(SEED);
    private final List<EnrichedClick> clicks = new ArrayList<>();
    private final Map<Long, String> groupOf = new HashMap<>();
    private Api user;
    private List<String> groups;
    private List<Long> links;

    @BeforeEach
    void makeLinks() {
        user = Api.newUser();
        groups = List.of(user.defaultGroupId(), user.newGroup());
        links = Workbench.newLinks(user, groups.getFirst(), 6);
        links.forEach(link -> groupOf.put(link, groups.getFirst()));
        move(links.get(2), groups.get(1));
    }

    @Test
    void reportsAgreeWhateverStateTheSummariesAreIn() {
        bench.withoutBackgroundWork(() -> {
            CHANGES.forEach(start -> store(2_000, start, 60 * HOUR));
            store(9_000, CHANGES.get(1).plus(Duration.ofHours(36)), Quarter.MILLIS);
            store(600, CHANGES.get(1).plus(Duration.ofHours(36)), 3 * HOUR);
            store(9_000, CHANGES.get(2).plus(Duration.ofHours(18)), 12 * HOUR);
            store(1_500, CHANGES.getFirst(), 240 * 24 * HOUR);
            askReports("without summaries");
        });
        bench.awaitBackgroundWork();
        assertThat(bench.number(
                        "SELECT COUNT(DISTINCT quarters) FROM summaries WHERE scope_id = %s AND breakdowns IS NOT NULL",
                        groups.getFirst()))
                .as("every length of span has summaries")
                .isEqualTo(5);
        askReports("with summaries");
        bench.withoutBackgroundWork(() -> {
            CHANGES.forEach(start -> store(5, start, 60 * HOUR));
            store(2, CHANGES.get(1).plus(Duration.ofHours(36)), Quarter.MILLIS);
            askReports("after late clicks");
        });
        bench.awaitBackgroundWork();
        bench.withoutBackgroundWork(() -> {
            bench.run(
                    "DELETE FROM summaries WHERE scope_id IN (%s, %d) AND checksum %% 3 = 0",
                    groups.getFirst(), links.getFirst());
            askReports("with some summaries deleted");
            move(links.get(1), groups.get(1));
            move(links.get(2), groups.getFirst());
            askReports("after moves");
        });
        groups.forEach(bench::assertBooksBalance);
    }

    @Test
    void aRunningQuarterIsItsSummaryAndTheClicksSince() {
        Instant start = CHANGES.getFirst();
        long link = links.getFirst();
        bench.withoutBackgroundWork(() -> {
            store(9_000, start, 300_000);
            build(Scope.link(link), start.plusSeconds(200));
            store(3_000, start.plusSeconds(300), 300_000);
            build(Scope.link(link), start.plusSeconds(500));
            for (int seconds : List.of(100, 497, 550, 900)) {
                check("/links/" + link, start, start.plusSeconds(seconds));
            }

            store(20, start, 1_000);
            check("/links/" + link, start, start.plusSeconds(900));

            bench.run("DELETE FROM summaries WHERE scope_id = %d", link);
            build(Scope.link(link), start.plusSeconds(500));
            bench.run(
                    "DELETE FROM clicks WHERE link_id = %d AND time < %d",
                    link, start.plusSeconds(400).toEpochMilli());
            // The early clicks are now known from the summary alone.
            check("/links/" + link, start, start.plusSeconds(560));
        });
    }

    @Test
    void aBurstIsSummarisedOnceAndNotAgainForEachLongerSpan() {
        Instant start = CHANGES.getFirst();
        long link = links.getFirst();
        store(9_000, start, Quarter.MILLIS);
        store(20, start, 48 * HOUR);
        bench.awaitBackgroundWork();

        assertThat(bench.number("SELECT COUNT(*) FROM summaries WHERE kind = 0 AND scope_id = %d", link))
                .isOne();
        check("/links/" + link, start.minus(Duration.ofDays(9)), start.plus(Duration.ofDays(9)));
    }

    @Test
    void theLogListsEachSelectedClickOnceNewestFirst() {
        store(500, CHANGES.getFirst(), 240 * 24 * HOUR);
        store(600, CHANGES.get(2), 20);
        store(400, CHANGES.get(3), HOUR);
        move(links.get(1), groups.get(1));

        for (int question = 0; question < QUESTIONS; question++) {
            String subject = randomSubject();
            Map<String, String> filters = randomFilters();
            boolean bots = random.nextBoolean();
            long from = random.nextBoolean() ? 0 : pick(clicks).time();
            List<EnrichedClick> expected = selected(subject, filters).stream()
                    .filter(click -> click.time() >= from && (bots || !click.bot()))
                    .toList();

            Map<String, Object> query = new HashMap<>(filters);
            query.putAll(Map.of(
                    "from", Instant.ofEpochMilli(from).toString(), "bots", bots, "limit", 1 + expected.size() / 7));
            List<JsonNode> logged = readLog(subject, query);

            assertThat(logged.stream()
                            .map(row -> Instant.parse(row.get("time").asText()))
                            .toList())
                    .isSortedAccordingTo(Comparator.reverseOrder());
            assertThat(logged.stream()
                            .map(ReportPropertiesTest::describe)
                            .sorted()
                            .toList())
                    .as("%s %s", subject, query)
                    .isEqualTo(expected.stream()
                            .map(ReportPropertiesTest::describe)
                            .sorted()
                            .toList());
        }
    }

    private void askReports(String state) {
        for (int question = 0; question < QUESTIONS; question++) {
            ZoneId zone = ZoneId.of(pick(ZONES));
            Instant start =
                    pick(CHANGES.subList(0, pick(List.of(3, 8)))).plusMillis(random.nextLong(-48 * HOUR, 40 * HOUR));
            int days = pick(List.of(1, 2, 4, 40, 250));
            String interval = days <= 4 ? pick(List.of("hour", "hour", "day")) : pick(List.of("day", "week", "month"));
            Map<String, String> filters = randomFilters();
            Map<String, String> query = new HashMap<>(filters);
            query.putAll(Map.of("tz", zone.getId(), "interval", interval));
            List<Instant> bounds =
                    random.nextBoolean() ? dates(query, start, days, zone) : instants(query, start, days);
            try {
                check(randomSubject(), query, filters, bounds);
            } catch (AssertionError wrong) {
                throw new AssertionError("Seed " + SEED + ", " + state + ", " + query, wrong);
            }
        }
    }

    private static List<Instant> dates(Map<String, String> query, Instant start, int days, ZoneId zone) {
        LocalDate first = LocalDate.ofInstant(start, zone);
        query.putAll(
                Map.of("from", first.toString(), "to", first.plusDays(days - 1).toString()));
        return Stream.of(-days, 0, days)
                .map(shift -> first.plusDays(shift).atStartOfDay(zone).toInstant())
                .toList();
    }

    private List<Instant> instants(Map<String, String> query, Instant start, int days) {
        long length = 1 + random.nextLong(24 * HOUR * days);
        query.putAll(
                Map.of("from", start.toString(), "to", start.plusMillis(length).toString()));
        return List.of(start.minusMillis(length), start, start.plusMillis(length));
    }

    private void check(String subject, Instant from, Instant to) {
        Map<String, String> query =
                Map.of("tz", "UTC", "interval", "hour", "from", from.toString(), "to", to.toString());
        check(subject, query, Map.of(), List.of(from.minus(Duration.between(from, to)), from, to));
    }

    private void check(String subject, Map<String, String> query, Map<String, String> filters, List<Instant> bounds) {
        JsonNode report = get(subject + "/stats?top=1000", query);
        assertThat(report.get("breakdowns")).hasSize(subject.startsWith("/groups") ? 14 : 13);
        new NaiveCount(selected(subject, filters), ZoneId.of(query.get("tz")), query.get("interval"))
                .check(
                        report,
                        bounds.getFirst().toEpochMilli(),
                        bounds.get(1).toEpochMilli(),
                        bounds.get(2).toEpochMilli());
    }

    private List<JsonNode> readLog(String subject, Map<String, Object> query) {
        List<JsonNode> logged = new ArrayList<>();
        while (true) {
            JsonNode page = get(subject + "/clicks", query);
            page.get("items").forEach(logged::add);
            if (page.get("next").isNull()) {
                return logged;
            }
            query.put("cursor", page.get("next").asText());
        }
    }

    private JsonNode get(String path, Map<String, ?> query) {
        return user.request()
                .queryParams(query)
                .get(path)
                .then()
                .statusCode(200)
                .extract()
                .as(JsonNode.class);
    }

    private List<EnrichedClick> selected(String subject, Map<String, String> filters) {
        return clicks.stream()
                .filter(click -> subject.equals("/links/" + click.linkId())
                        || subject.equals("/groups/" + groupOf.get(click.linkId())))
                .filter(click -> NaiveCount.matches(filters, click))
                .toList();
    }

    private String randomSubject() {
        return pick(List.of(
                "/links/" + links.getFirst(),
                "/links/" + pick(links),
                "/groups/" + groups.getFirst(),
                "/groups/" + pick(groups)));
    }

    private Map<String, String> randomFilters() {
        EnrichedClick example = pick(clicks);
        Map<String, String> filters = new HashMap<>();
        for (int count = pick(List.of(0, 0, 0, 0, 1, 1, 2)); count > 0; count--) {
            String dimension = pick(List.copyOf(NaiveCount.VALUES.keySet()));
            filters.put(dimension, NaiveCount.value(dimension, example));
        }
        return filters;
    }

    private static String describe(EnrichedClick click) {
        return click.time() + " " + click.bot()
                + NaiveCount.VALUES.keySet().stream()
                        .map(name -> NaiveCount.value(name, click))
                        .toList();
    }

    private static String describe(JsonNode row) {
        return Instant.parse(row.get("time").asText()).toEpochMilli() + " " + row.get("bot")
                + NaiveCount.VALUES.keySet().stream()
                        .map(name ->
                                row.get(name.equals("link") ? "linkId" : name).asText())
                        .toList();
    }

    private void store(int count, Instant start, long millis) {
        List<EnrichedClick> more = maker.many(count, links, start, millis);
        bench.store(more);
        clicks.addAll(more);
    }

    private void move(long link, String group) {
        bench.move(link, group);
        groupOf.put(link, group);
    }

    private void build(Scope scope, Instant now) {
        done(Counts.load(sql, scope, 0, Quarter.END_OF_TIME)
                .chain(all -> new SummaryBuilder(sql, all, now.toEpochMilli(), new Pace()).build()));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

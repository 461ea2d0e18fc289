package dev.shortline.stats.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.stats.EnrichedClick;
import io.netty.util.NetUtil;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/** What a report must say, worked out from a list of clicks in the plainest way, sharing no code with the real one. */
record NaiveCount(List<EnrichedClick> clicks, ZoneId zone, String interval) {
    static final Map<String, Function<EnrichedClick, String>> VALUES = new TreeMap<>(Map.ofEntries(
            Map.entry("country", EnrichedClick::country),
            Map.entry("region", EnrichedClick::region),
            Map.entry("city", EnrichedClick::city),
            Map.entry("network", EnrichedClick::network),
            Map.entry("browser", EnrichedClick::browser),
            Map.entry("os", EnrichedClick::os),
            Map.entry("device", EnrichedClick::device),
            Map.entry("referrer", EnrichedClick::referrer),
            Map.entry("language", EnrichedClick::language),
            Map.entry("destination", EnrichedClick::destination),
            Map.entry(
                    "ip",
                    click -> click.address() == null
                            ? null
                            : NetUtil.toAddressString(click.address().toInetAddress())),
            Map.entry("visit", click -> click.repeat() ? "repeat" : "first"),
            Map.entry("source", click -> click.qr() ? "qr" : "link"),
            Map.entry("link", click -> Long.toString(click.linkId()))));

    static String value(String dimension, EnrichedClick click) {
        return Objects.requireNonNullElse(VALUES.get(dimension).apply(click), "unknown");
    }

    static boolean matches(Map<String, String> filters, EnrichedClick click) {
        return filters.entrySet().stream()
                .allMatch(filter -> value(filter.getKey(), click).equals(filter.getValue()));
    }

    void check(JsonNode report, long previousFrom, long from, long to) {
        List<EnrichedClick> people = checkTotals(report.get("totals"), from, to);
        checkTotals(report.get("previous"), previousFrom, from);
        checkSeries(report.get("series"), people, from, to);
        checkClock(report.get("hours"), 24, people, time -> time.getHour());
        checkClock(
                report.get("weekdays"), 7, people, time -> time.getDayOfWeek().getValue() - 1);
        report.get("breakdowns")
                .properties()
                .forEach(breakdown -> checkBreakdown(breakdown.getKey(), breakdown.getValue(), people));
    }

    private List<EnrichedClick> checkTotals(JsonNode totals, long from, long to) {
        List<EnrichedClick> all = clicks.stream()
                .filter(click -> click.time() >= from && click.time() < to)
                .toList();
        List<EnrichedClick> people = all.stream().filter(click -> !click.bot()).toList();
        assertThat(totals.get("bots").asInt()).as("bots").isEqualTo(all.size() - people.size());
        checkAudience(totals, people);
        return people;
    }

    private static void checkAudience(JsonNode figures, List<EnrichedClick> people) {
        assertThat(figures.get("clicks").asInt()).as("clicks of %s", figures).isEqualTo(people.size());
        checkDistinct(figures.get("visitors"), people, EnrichedClick::visitor);
        checkDistinct(figures.get("ips"), people, EnrichedClick::addressHash);
    }

    private static void checkDistinct(
            JsonNode reported, List<EnrichedClick> people, ToLongFunction<EnrichedClick> key) {
        long distinct = people.stream().mapToLong(key).distinct().count();
        assertThat(reported.asLong()).isCloseTo(distinct, withinPercentage(distinct <= 1_000 ? 0 : 2));
    }

    private void checkSeries(JsonNode series, List<EnrichedClick> people, long from, long to) {
        Set<Object> buckets = new LinkedHashSet<>();
        LongStream.iterate(from, time -> time < to, time -> (time / 900_000 + 1) * 900_000)
                .forEach(time -> buckets.add(bucket(time)));
        Map<Object, List<EnrichedClick>> byBucket = people.stream().collect(groupingBy(click -> bucket(click.time())));
        List<Object> reported = new ArrayList<>();
        for (JsonNode point : series) {
            long start = OffsetDateTime.parse(point.get("start").asText())
                    .toInstant()
                    .toEpochMilli();
            assertThat(bucket(start - 1)).as("the bucket before %s", point).isNotEqualTo(bucket(start));
            reported.add(bucket(start));
            checkAudience(point, byBucket.getOrDefault(bucket(start), List.of()));
        }
        assertThat(reported).isEqualTo(List.copyOf(buckets));
    }

    private Object bucket(long millis) {
        ZonedDateTime time = local(millis);
        return switch (interval) {
            case "hour" -> List.of(time.toLocalDate(), time.getHour(), time.getOffset());
            case "day" -> time.toLocalDate();
            case "week" -> time.toLocalDate().with(DayOfWeek.MONDAY);
            default -> YearMonth.from(time);
        };
    }

    private void checkClock(
            JsonNode reported, int size, List<EnrichedClick> people, Function<ZonedDateTime, Integer> place) {
        long[] expected = new long[size];
        people.forEach(click -> expected[place.apply(local(click.time()))]++);
        assertThat(reported.valueStream().mapToLong(JsonNode::asLong).toArray()).isEqualTo(expected);
    }

    private static void checkBreakdown(String dimension, JsonNode shares, List<EnrichedClick> people) {
        Map<String, Long> reported = shares.valueStream()
                .collect(toMap(
                        share -> share.get("value").asText(),
                        share -> share.get("clicks").asLong()));
        assertThat(reported)
                .as(dimension)
                .isEqualTo(people.stream().collect(groupingBy(click -> value(dimension, click), counting())));
    }

    private ZonedDateTime local(long millis) {
        return Instant.ofEpochMilli(millis).atZone(zone);
    }
}

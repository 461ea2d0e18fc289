package dev.shortline.faults;

import static dev.shortline.faults.Violation.Promise.FIGURES_ADD_UP;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.shortline.faults.Holdings.Click;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every report adds up, even in mid-fault, and at the end every figure is what the click log says. */
final class FigureChecks {
    private static final int MOST_EXACT = 1_000;
    private static final double MOST_ERROR = 0.02;

    private FigureChecks() {}

    static Stream<Violation> violations(Ledger ledger, Holdings holdings) {
        Map<String, Long> byGroup = holdings.clicks().stream().collect(groupingBy(Click::groupId, counting()));
        Map<List<String>, Long> byLink = holdings.clicks().stream()
                .collect(groupingBy(click -> List.of(click.linkId(), click.groupId()), counting()));
        return Stream.of(
                        ledger.reports.stream().flatMap(FigureChecks::checkReport),
                        holdings.counts().stream().flatMap(count -> checkGroup(count, byGroup)),
                        holdings.links().stream().flatMap(link -> checkLink(link, byLink)))
                .flatMap(Function.identity());
    }

    private static Stream<Violation> checkGroup(Holdings.Count count, Map<String, Long> logged) {
        long reported = count.report().getJsonObject("totals").getLong("clicks");
        return Stream.concat(
                checkReport(count.report()),
                compare("Group " + count.groupId(), reported, logged.getOrDefault(count.groupId(), 0L), 0));
    }

    /** Only its present group's log counts, so a move must have taken every click along. */
    private static Stream<Violation> checkLink(Holdings.Link link, Map<List<String>, Long> logged) {
        return compare(
                "Link " + link.id(), link.clicks(), logged.getOrDefault(List.of(link.id(), link.groupId()), 0L), 0);
    }

    /** Every visit has an address of its own, so there are as many visitors and addresses as clicks. */
    private static Stream<Violation> checkReport(JsonObject report) {
        JsonObject totals = report.getJsonObject("totals");
        long clicks = totals.getLong("clicks");
        double leeway = clicks > MOST_EXACT ? clicks * MOST_ERROR : 0;
        return Stream.concat(
                parts(report).entrySet().stream()
                        .flatMap(part -> compare(part.getKey(), sum(part.getValue()), clicks, 0)),
                Stream.of("visitors", "ips")
                        .flatMap(figure -> compare(figure, totals.getLong(figure), clicks, leeway)));
    }

    private static Map<String, JsonArray> parts(JsonObject report) {
        var parts = new HashMap<String, JsonArray>();
        List.of("series", "hours", "weekdays").forEach(name -> parts.put(name, report.getJsonArray(name)));
        report.getJsonObject("breakdowns").forEach(part -> parts.put(part.getKey(), (JsonArray) part.getValue()));
        return parts;
    }

    private static long sum(JsonArray shares) {
        return shares.stream()
                .mapToLong(share ->
                        share instanceof JsonObject named ? named.getLong("clicks") : ((Number) share).longValue())
                .sum();
    }

    private static Stream<Violation> compare(String figure, long reported, long expected, double leeway) {
        return Math.abs(reported - expected) <= leeway
                ? Stream.empty()
                : Stream.of(FIGURES_ADD_UP.broken(figure, reported + " instead of " + expected));
    }
}

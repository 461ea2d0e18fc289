package dev.shortline.faults;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** What a run came to, in a few lines. */
final class Summary {
    private Summary() {}

    static String of(Ledger ledger, Holdings holdings, List<Violation> violations) {
        return """
                Faults:     %,d in %,d s: %s
                Visits:     %,d: %s
                Clicks:     %,d stored, %,d dropped by a full journal
                Links:      %,d, with attempts to set a field: %s
                Reports:    %,d
                Violations: %,d %s
                """.formatted(
                        ledger.faults.size(),
                        ledger.now() / 1_000,
                        count(ledger.faults, name -> name),
                        ledger.visits.size(),
                        count(ledger.visits, visit -> outcome(visit.exchange())),
                        holdings.clicks().size(),
                        ledger.dropped.get(),
                        ledger.links.size(),
                        count(ledger.writes, write -> outcome(write.exchange())),
                        ledger.reports.size(),
                        violations.size(),
                        count(violations, violation -> violation.promise().name()));
    }

    private static String outcome(Exchange exchange) {
        return switch (exchange.status()) {
            case Exchange.UNSENT -> "not connected";
            case Exchange.UNANSWERED -> "cut off";
            default -> String.valueOf(exchange.status());
        };
    }

    private static <T> Map<String, Long> count(Collection<T> all, Function<T, String> kind) {
        return all.stream().collect(groupingBy(kind, TreeMap::new, counting()));
    }
}

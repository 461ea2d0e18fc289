package dev.shortline.faults;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Holds a run's ledger against the promises. Each check excuses only what its promise excuses. */
final class Checker {
    private Checker() {}

    static List<Violation> check(Ledger ledger, Holdings holdings) {
        var timeline = new Timeline(ledger.outages);
        return Stream.of(
                        new LinkChecks(ledger, timeline).violations(holdings),
                        new ClickChecks(ledger, timeline).violations(holdings),
                        new AnswerChecks(ledger, timeline).violations(),
                        FigureChecks.violations(ledger, holdings))
                .flatMap(Function.identity())
                .toList();
    }
}

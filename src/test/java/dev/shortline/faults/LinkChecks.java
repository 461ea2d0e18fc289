package dev.shortline.faults;

import static dev.shortline.faults.Violation.Promise.EDITS_TAKE_EFFECT;
import static dev.shortline.faults.Violation.Promise.LINKS_LAST;
import static java.util.stream.Collectors.groupingBy;

import dev.shortline.faults.Ledger.Field;
import dev.shortline.faults.Ledger.Visit;
import dev.shortline.faults.Ledger.Write;
import dev.shortline.faults.Outage.Of;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An acknowledged link is there, and leads where it was last told to. */
final class LinkChecks {
    private final Ledger ledger;
    private final Timeline timeline;
    private final Map<Integer, List<Write>> writesByLink;

    LinkChecks(Ledger ledger, Timeline timeline) {
        this.ledger = ledger;
        this.timeline = timeline;
        this.writesByLink = ledger.writes.stream().collect(groupingBy(Write::link));
    }

    Stream<Violation> violations(Holdings holdings) {
        Map<Integer, List<Holdings.Link>> held = holdings.links().stream().collect(groupingBy(Holdings.Link::number));
        return Stream.concat(
                ledger.visits.stream().flatMap(this::checkVisit),
                ledger.links.stream().flatMap(link -> checkHeld(link, held.getOrDefault(link.number(), List.of()))));
    }

    private Stream<Violation> checkVisit(Visit visit) {
        List<Write> writes = writes(visit.link(), Field.URL);
        List<Write> binding = writes.stream()
                .filter(write -> bindsFrom(write, writes) < visit.exchange().start())
                .toList();
        if (visit.exchange().status() == 404 && !binding.isEmpty()) {
            return Stream.of(LINKS_LAST.broken("Not found", List.of(visit, writes)));
        }
        List<Write> begun = writes.stream()
                .filter(write -> write.exchange().start() <= visit.exchange().end())
                .toList();
        return visit.exchange().status() == 302 && !mayShow(visit.location(), begun, binding)
                ? Stream.of(EDITS_TAKE_EFFECT.broken("An old destination", List.of(visit, writes)))
                : Stream.empty();
    }

    private Stream<Violation> checkHeld(Ledger.Link link, List<Holdings.Link> held) {
        if (held.size() != 1 || !held.getFirst().id().equals(link.id())) {
            return Stream.of(LINKS_LAST.broken("Not held exactly once", List.of(link, held)));
        }
        return Stream.concat(
                checkField(held.getFirst().url(), writes(link.number(), Field.URL)),
                checkField(held.getFirst().groupId(), writes(link.number(), Field.GROUP)));
    }

    private static Stream<Violation> checkField(String value, List<Write> writes) {
        List<Write> acknowledged = writes.stream()
                .filter(write -> write.exchange().isAcknowledged())
                .toList();
        return mayShow(value, writes, acknowledged)
                ? Stream.empty()
                : Stream.of(EDITS_TAKE_EFFECT.broken("A change was lost", List.of(value, writes)));
    }

    /** A value is out of date once a later write binds. One whose fate is in doubt may have landed at any time. */
    private static boolean mayShow(String value, List<Write> writes, List<Write> binding) {
        int current = binding.isEmpty() ? 0 : writes.indexOf(binding.getLast());
        return writes.stream()
                .filter(write -> write.value().equals(value))
                .anyMatch(write -> write.exchange().isInDoubt()
                        || (write.exchange().isAcknowledged() && writes.indexOf(write) >= current));
    }

    /** A write binds once it is acknowledged, unless a replica that worked on it died or could not reach Redis. */
    private long bindsFrom(Write write, List<Write> writes) {
        if (!write.exchange().isAcknowledged()) {
            return Long.MAX_VALUE;
        }
        boolean hampered = writes.stream()
                .filter(attempt -> attempt.value().equals(write.value()))
                .map(Write::exchange)
                .filter(attempt -> attempt.status() != Exchange.UNSENT)
                .anyMatch(attempt -> timeline.lacked(Of.REDIS, attempt) || timeline.lacked(Of.REPLICA, attempt));
        return hampered
                ? timeline.healedAfter(write.exchange().end())
                : write.exchange().end();
    }

    private List<Write> writes(int link, Field field) {
        return writesByLink.get(link).stream()
                .filter(write -> write.field() == field)
                .toList();
    }
}

package dev.shortline.faults;

import static dev.shortline.faults.Violation.Promise.CLICKS_COUNT_ONCE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.shortline.faults.Ledger.Link;
import dev.shortline.faults.Ledger.Visit;
import dev.shortline.faults.Outage.Of;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Each redirect is in the click log once. Clicks are matched one by one, so a loss cannot hide behind a repeat. */
final class ClickChecks {
    private final Ledger ledger;
    private final Timeline timeline;
    private final Map<Integer, String> linkIds;
    private final List<Violation> found = new ArrayList<>();
    private long lostToFullJournals;

    ClickChecks(Ledger ledger, Timeline timeline) {
        this.ledger = ledger;
        this.timeline = timeline;
        this.linkIds = ledger.links.stream().collect(toMap(Link::number, Link::id));
    }

    Stream<Violation> violations(Holdings holdings) {
        Map<String, List<String>> logged = holdings.clicks().stream()
                .collect(groupingBy(Holdings.Click::address, mapping(Holdings.Click::linkId, toList())));
        for (Visit visit : ledger.visits) {
            check(visit, Objects.requireNonNullElse(logged.remove(visit.address()), List.of()));
        }
        logged.keySet().forEach(address -> add("A click that nobody made", address));
        if (lostToFullJournals > ledger.dropped.get()) {
            add("More were lost than the metric admits", List.of(lostToFullJournals, ledger.dropped));
        }
        return found.stream();
    }

    private void check(Visit visit, List<String> loggedUnder) {
        int status = visit.exchange().status();
        if (loggedUnder.size() > 1) {
            add("Counted " + loggedUnder.size() + " times", visit);
        } else if (loggedUnder.isEmpty()) {
            checkUncounted(visit);
        } else if (status != 302 && status != Exchange.UNANSWERED) {
            add("Counted, but not redirected", visit);
        } else if (!loggedUnder.getFirst().equals(linkIds.get(visit.link()))) {
            add("Counted for another link", visit);
        }
    }

    private void checkUncounted(Visit visit) {
        if (visit.exchange().status() != 302) {
            return;
        }
        if (timeline.lacked(Of.JOURNAL_ROOM, visit.exchange())) {
            lostToFullJournals++;
        } else {
            add("Lost", visit);
        }
    }

    private void add(String how, Object evidence) {
        found.add(CLICKS_COUNT_ONCE.broken(how, evidence));
    }
}

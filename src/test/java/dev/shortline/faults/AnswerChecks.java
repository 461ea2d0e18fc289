package dev.shortline.faults;

import static dev.shortline.faults.Violation.Promise.DATA_IS_PRIVATE;
import static dev.shortline.faults.Violation.Promise.SERVICE_GOES_ON;
import static dev.shortline.faults.Violation.Promise.WAITS_ARE_BOUNDED;

import dev.shortline.faults.Ledger.Reading;
import dev.shortline.faults.Ledger.Visit;
import dev.shortline.faults.Ledger.Write;
import dev.shortline.faults.Outage.Of;
import java.util.function.Function;
import java.util.stream.Stream;

/** A living replica answers every request, and refuses only what it cannot know without MySQL. */
final class AnswerChecks {
    /** A visit may have to notice that Redis is frozen, and then that MySQL is: six seconds, on an idle machine. */
    private static final long LONGEST_VISIT_MILLIS = 12_000;

    private final Ledger ledger;
    private final Timeline timeline;

    AnswerChecks(Ledger ledger, Timeline timeline) {
        this.ledger = ledger;
        this.timeline = timeline;
    }

    Stream<Violation> violations() {
        return Stream.of(
                        ledger.visits.stream().flatMap(this::checkVisit),
                        ledger.visits.stream()
                                .filter(this::isLate)
                                .map(visit -> WAITS_ARE_BOUNDED.broken("Late", visit)),
                        ledger.writes.stream().flatMap(this::checkWrite),
                        ledger.readings.stream().flatMap(this::checkReading))
                .flatMap(Function.identity());
    }

    /** Whether a 404 may be is for {@link LinkChecks} to say. */
    private Stream<Violation> checkVisit(Visit visit) {
        int status = visit.exchange().status();
        if (status == 302 || status == 404 || Visitors.hungUp(visit)) {
            return Stream.empty();
        }
        return status == 503 && visit.link() == Ledger.LANDMARK
                ? Stream.of(SERVICE_GOES_ON.broken("Refused a link that Redis has", visit))
                : checkFailure(visit.exchange(), visit);
    }

    private boolean isLate(Visit visit) {
        Exchange exchange = visit.exchange();
        return exchange.isAnswered()
                && exchange.end() - exchange.start() > LONGEST_VISIT_MILLIS
                && !timeline.lacked(Of.REPLICA, exchange);
    }

    private Stream<Violation> checkWrite(Write write) {
        return write.exchange().isAcknowledged() ? Stream.empty() : checkFailure(write.exchange(), write);
    }

    private Stream<Violation> checkReading(Reading reading) {
        Exchange exchange = reading.exchange();
        if (reading.byStranger() && exchange.isAcknowledged()) {
            return Stream.of(DATA_IS_PRIVATE.broken("A stranger was answered", reading));
        }
        return exchange.status() == (reading.byStranger() ? 404 : 200)
                ? Stream.empty()
                : checkFailure(exchange, reading);
    }

    private Stream<Violation> checkFailure(Exchange exchange, Object request) {
        if (!exchange.isAnswered()) {
            return timeline.lacked(Of.REPLICA, exchange)
                    ? Stream.empty()
                    : Stream.of(WAITS_ARE_BOUNDED.broken("No answer", request));
        }
        // A frozen replica finds its deadlines passed when it thaws, and holds its row locks until then.
        boolean withoutMySql = timeline.lacked(Of.MYSQL, exchange) || timeline.anyLacked(Of.REPLICA, exchange);
        return exchange.status() == 503 && withoutMySql
                ? Stream.empty()
                : Stream.of(SERVICE_GOES_ON.broken("Refused", request));
    }
}

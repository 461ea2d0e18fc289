package dev.shortline.faults;

import static dev.shortline.faults.Exchange.UNANSWERED;
import static dev.shortline.faults.Outage.ALL;
import static dev.shortline.faults.Violation.Promise.CLICKS_COUNT_ONCE;
import static dev.shortline.faults.Violation.Promise.DATA_IS_PRIVATE;
import static dev.shortline.faults.Violation.Promise.EDITS_TAKE_EFFECT;
import static dev.shortline.faults.Violation.Promise.FIGURES_ADD_UP;
import static dev.shortline.faults.Violation.Promise.LINKS_LAST;
import static dev.shortline.faults.Violation.Promise.SERVICE_GOES_ON;
import static dev.shortline.faults.Violation.Promise.WAITS_ARE_BOUNDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.faults.Ledger.Field;
import dev.shortline.faults.Outage.Of;
import dev.shortline.faults.Violation.Promise;
import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Invented runs, in which replica 0 makes a link at second 1 and edits it at second 20. Times are in seconds. */
class CheckerTest {
    private static final int LINK = 1;

    private final Ledger ledger = new Ledger();
    private final List<Holdings.Click> log = new ArrayList<>();
    private String heldUrl = "new";
    private String heldGroup = "home";
    private long miscount;

    CheckerTest() {
        ledger.links.add(new Ledger.Link(LINK, "id", "code"));
        write(Field.URL, "old", 1, 201);
        write(Field.GROUP, "home", 1, 201);
        write(Field.URL, "new", 20, 200);
    }

    @Test
    void aSoundRunPasses() {
        redirect(5, "old");
        redirect(20, "old");
        redirect(20, "new");
        redirect(21, "new");
        expect();
    }

    @Test
    void aLiveLinkMayNotBeMissing() {
        visit(5, 404, "", 0);
        expect(LINKS_LAST);
    }

    @Test
    void anOutageOfMySqlExcusesA503ButNoOtherAnswer() {
        outage(Of.MYSQL, ALL, 4, 6);
        visit(5, 503, "", 0);
        expect();
        visit(5, 404, "", 0);
        visit(5, 500, "", 0);
        expect(LINKS_LAST, SERVICE_GOES_ON);
    }

    @Test
    void anOutageOfRedisOrKafkaExcusesNoRefusal() {
        outage(Of.REDIS, ALL, 4, 6);
        outage(Of.KAFKA, ALL, 4, 6);
        visit(5, 503, "", 0);
        expect(SERVICE_GOES_ON);
    }

    @Test
    void anOldDestinationIsCaught() {
        redirect(21, "old");
        expect(EDITS_TAKE_EFFECT);
    }

    @Test
    void aWriterWithoutRedisHasTenSeconds() {
        outage(Of.REDIS, 0, 19, 21);
        redirect(29, "old");
        expect();
        redirect(31, "old");
        expect(EDITS_TAKE_EFFECT);
    }

    @Test
    void thoseSecondsStandStillWhileMySqlIsAway() {
        outage(Of.REDIS, 0, 19, 21);
        outage(Of.MYSQL, ALL, 25, 45);
        redirect(49, "old");
        expect();
        redirect(51, "old");
        expect(EDITS_TAKE_EFFECT);
    }

    @Test
    void anotherReplicasTroubleDoesNotExcuseTheWriter() {
        outage(Of.REDIS, 1, 19, 21);
        redirect(22, "old");
        expect(EDITS_TAKE_EFFECT);
    }

    @Test
    void anEditInDoubtMayOrMayNotShow() {
        outage(Of.REPLICA, 0, 29, 31);
        write(Field.URL, "perhaps", 30, UNANSWERED);
        redirect(60, "new");
        redirect(61, "perhaps");
        expect();
    }

    @Test
    void aLostEditOrMoveIsCaught() {
        heldUrl = "old";
        write(Field.GROUP, "away", 30, 200);
        expect(EDITS_TAKE_EFFECT, EDITS_TAKE_EFFECT);
    }

    @Test
    void aLostClickDoesNotMakeUpForADoubledOne() {
        visit(5, 302, "old", 0);
        visit(6, 302, "old", 2);
        expect(CLICKS_COUNT_ONCE, CLICKS_COUNT_ONCE);
    }

    @Test
    void onlyADeadReplicaMayLeaveAVisitUnansweredAndItMayCountIt() {
        outage(Of.REPLICA, 1, 4, 6);
        visit(5, UNANSWERED, "", 0);
        visit(5, UNANSWERED, "", 1);
        expect();
        visit(7, UNANSWERED, "", 0);
        expect(WAITS_ARE_BOUNDED);
    }

    @Test
    void onlyAFrozenReplicaMayKeepAVisitorWaiting() {
        ledger.visits.add(new Ledger.Visit("patient", LINK, "old", new Exchange(1, 2_000, 15_000, 302)));
        log.add(new Holdings.Click("patient", "id", "home"));
        outage(Of.REDIS, ALL, 2, 15);
        expect(WAITS_ARE_BOUNDED);
        outage(Of.REPLICA, 1, 2, 15);
        expect();
    }

    @Test
    void aFullJournalMayLoseOnlyWhatItsMetricAdmits() {
        outage(Of.JOURNAL_ROOM, 1, 4, 6);
        ledger.dropped.set(1);
        visit(5, 302, "old", 0);
        expect();
        visit(5, 302, "old", 0);
        expect(CLICKS_COUNT_ONCE);
    }

    @Test
    void aClickThatNobodyMadeIsCaught() {
        log.add(new Holdings.Click("nobody", "id", "home"));
        expect(CLICKS_COUNT_ONCE);
    }

    @Test
    void aTotalMustMatchTheLog() {
        redirect(5, "old");
        miscount = 1;
        expect(FIGURES_ADD_UP);
    }

    @Test
    void aMoveMustTakeTheClicksAlong() {
        redirect(5, "old");
        write(Field.GROUP, "away", 30, 200);
        heldGroup = "away";
        expect(FIGURES_ADD_UP);
    }

    @Test
    void aBreakdownMustAddUp() {
        ledger.reports.add(new JsonObject("""
                {"totals": {"clicks": 2, "visitors": 2, "ips": 2}, "series": [{"clicks": 2}], "hours": [1, 1],
                 "weekdays": [2], "breakdowns": {"os": [{"clicks": 1}]}}"""));
        expect(FIGURES_ADD_UP);
    }

    @Test
    void aStrangerMayNotBeAnswered() {
        ledger.readings.add(new Ledger.Reading(true, "/links/id", exchange(0, 5, 200)));
        expect(DATA_IS_PRIVATE);
    }

    private void expect(Promise... broken) {
        var link = new Holdings.Link(LINK, "id", heldUrl, heldGroup, log.size() + miscount);
        assertThat(Checker.check(ledger, new Holdings(List.of(link), log, List.of())))
                .extracting(Violation::promise)
                .containsExactly(broken);
    }

    private void write(Field field, String value, int second, int status) {
        ledger.writes.add(new Ledger.Write(LINK, field, value, exchange(0, second, status)));
    }

    private void redirect(int second, String location) {
        visit(second, 302, location, 1);
    }

    private void visit(int second, int status, String location, int timesLogged) {
        String address = "address " + ledger.visits.size();
        ledger.visits.add(new Ledger.Visit(address, LINK, location, exchange(1, second, status)));
        for (int i = 0; i < timesLogged; i++) {
            log.add(new Holdings.Click(address, "id", "home"));
        }
    }

    private void outage(Of what, int replica, int from, int until) {
        ledger.outages.add(new Outage(what, replica, from * 1_000L, until * 1_000L, until * 1_000L));
    }

    private static Exchange exchange(int replica, int second, int status) {
        return new Exchange(replica, second * 1_000L, second * 1_000L + 5, status);
    }
}

package dev.shortline.faults;

import static dev.shortline.testing.Waits.patiently;
import static dev.shortline.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.faults.Outage.Of;
import dev.shortline.testing.Broker;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Replicas under load, and the ledger of what befalls them. */
final class Run implements AutoCloseable {
    private static final int SERVICES = 3;

    /** A probe that was already failing when its service came back is repeated within this time. */
    private static final long LAST_PROBE_MILLIS = 500;

    /** An outage is logged in a line. A stack trace means a failure that nobody planned for. */
    private static final Pattern SURPRISE = Pattern.compile(
            "(?m)^.*(Uncaught exception|Unhandled exception|A request failed|The job .* failed|dropped the following).*\n.*");

    private static final Map<String, String> SETTINGS = Map.of(
            "TRUSTED_PROXIES", Wire.LOOPBACK,
            "FULL_ADDRESSES", "true",
            "EXPECTED_LINKS", "100000");

    final Stack stack;
    final Ledger ledger = new Ledger();
    final List<Replica> replicas;
    final Clients clients;
    final Load load;
    final Broker broker;

    private final List<Integer> servicePorts = new ArrayList<>(List.of(portOf("MYSQL_URL"), portOf("KAFKA_SERVERS")));
    private final List<String> surprises = new ArrayList<>();

    /** Starts a replica for each set of settings. */
    Run(Stack stack, Wire wire, List<Map<String, String>> settings, List<Integer> redisPorts, long seed) {
        servicePorts.addAll(redisPorts);
        this.stack = stack;
        this.replicas = stack.start(settings.stream().map(Run::withUsual).toList());
        this.clients =
                new Clients(wire, ledger, replicas.stream().map(Replica::port).toList());
        this.broker = new Broker(stack.deployment());
        awaitServices();
        this.load = new Load(clients, replicas.getFirst().api(), seed);
    }

    /** The port in the address of one of the test run's services. */
    static int portOf(String setting) {
        return Integer.parseInt(Stack.setting(setting).replaceAll(".*:(\\d+).*", "$1"));
    }

    /** Notes an outage from now, which the work causes and mends. No operator helps the replicas to recover. */
    void outage(Of what, int replica, Runnable work) {
        long from = ledger.now();
        work.run();
        long until = ledger.now();
        awaitServices();
        ledger.outages.add(new Outage(what, replica, from, until, ledger.now() + LAST_PROBE_MILLIS));
    }

    /** A restart would hide a consumer that had stopped for good, and end its log and connections. So they are seen first. */
    void inspect(Replica replica) {
        awaitConsumer(replica);
        examine(replica);
    }

    void waitUntil(long moment) {
        pause(Duration.ofMillis(Math.max(0, moment - ledger.now())));
    }

    /** Ends the load, waits for the last click, and checks every promise. */
    void finish() throws Exception {
        replicas.forEach(this::awaitConsumer);
        load.stop();
        awaitHealing();
        ledger.links.forEach(load.visitors()::visitEverywhere);
        patiently("the last click")
                .until(() -> replicas.stream().allMatch(replica -> replica.metric("shortline_journal_clicks") == 0)
                        && broker.lag() == 0);
        Holdings holdings = load.holdings();
        List<Violation> violations = Checker.check(ledger, holdings);
        replicas.forEach(this::examine);
        System.out.print(Summary.of(ledger, holdings, violations));
        assertThat(violations.stream().limit(20))
                .as("The first of %d violations, with the outages %s", violations.size(), ledger.outages)
                .isEmpty();
        assertThat(surprises).as("Failures in the replicas' logs").isEmpty();
    }

    @Override
    public void close() {
        load.close();
        broker.close();
    }

    private void awaitServices() {
        patiently("every replica to reach every service")
                .until(() -> replicas.stream().allMatch(replica -> replica.metric("shortline_service_up") == SERVICES));
    }

    private void awaitConsumer(Replica replica) {
        double stored = replica.metric("shortline_ingest_clicks_total");
        patiently("the consumer on port " + replica.port())
                .until(() -> replica.metric("shortline_ingest_clicks_total") > stored);
    }

    /** The last look at every link comes when nothing can excuse it any more. */
    private void awaitHealing() {
        long lastOutage =
                ledger.outages.stream().mapToLong(Outage::noticed).max().orElse(0);
        waitUntil(new Timeline(ledger.outages).healedAfter(lastOutage));
    }

    private void examine(Replica replica) {
        if (Footprint.canBeSeen()) {
            assertThat(new Footprint(replica).peers())
                    .as("The ports that a replica is connected to")
                    .isNotEmpty()
                    .isSubsetOf(servicePorts);
        }
        SURPRISE.matcher(replica.log()).results().limit(3).forEach(found -> surprises.add(found.group()));
    }

    private static Map<String, String> withUsual(Map<String, String> settings) {
        var all = new HashMap<>(SETTINGS);
        all.putAll(settings);
        return all;
    }
}

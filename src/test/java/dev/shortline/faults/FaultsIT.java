package dev.shortline.faults;

import static dev.shortline.faults.Outage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.faults.Outage.Of;
import dev.shortline.testing.Stack;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/**
 * Two replicas under load meet one fault after another, and must keep every promise. The seed fixes the faults, their
 * victims and their lengths. {@code ./shortline test faults} is the long run; docs/guarantees.md has its settings.
 */
class FaultsIT {
    private static final long SEED = Long.getLong("faults.seed", 1);
    private static final int COUNT = Integer.getInteger("faults.count", 0);
    private static final String ONLY = System.getProperty("faults.only", ".*");

    /** The short run has one of each of these. */
    private static final String SHORT_RUN =
            "kill-(mysql|kafka)|freeze-(mysql|replica)|(flush|restore|silence-to)-redis|rebalance|corrupt-record|.*-journal|hang-up|switch-over";

    /** These wait for a JVM to start, so a long run has half as many of them. */
    private static final String SLOW = "kill-(replica|kafka)|start-without-.*|torn-journal";

    private static final int FAULTS_PER_FAILOVER = 12;
    private static final int FAULTS_PER_LONG_OUTAGE = 200;
    private static final Duration BETWEEN_VISITS = Duration.ofMillis(50);

    private static final LongAdder DEALT = new LongAdder();

    private final Random random = new Random(SEED);

    @AutoClose
    private final Stack stack = new Stack();

    @AutoClose
    private final Wire wire = new Wire();

    @Test
    void thePromisesHoldThroughFaults() throws Exception {
        URI redis = URI.create(Stack.setting("REDIS_URL"));
        var networks = new ArrayList<Proxy>();
        var settings = new ArrayList<Map<String, String>>();
        List<Integer> ports = List.of(stack.reservePorts(), stack.reservePorts());
        for (int port : ports) {
            networks.add(new Proxy(wire.vertx(), port, redis.getPort()));
            String url = "redis://%s@%s:%d".formatted(redis.getUserInfo(), Wire.LOOPBACK, port);
            settings.add(Map.of("REDIS_URL", url, "JOURNAL_SIZE", PipelineFaults.JOURNAL_SIZE));
        }
        try (var run = new Run(stack, wire, settings, ports, SEED)) {
            var processes = new ProcessFaults(run, random);
            List<Fault> faults = choose(
                    COUNT - COUNT / FAULTS_PER_FAILOVER,
                    Stream.of(
                                    processes.all(),
                                    new RedisFaults(run, random, networks).all(),
                                    new PipelineFaults(run, random).all(),
                                    new RudeClients(run, random).all())
                            .flatMap(List::stream));
            Fault longOutage = processes.longMySqlOutage();
            if (longOutage.name().matches(ONLY) && (COUNT >= FAULTS_PER_LONG_OUTAGE || faults.isEmpty())) {
                faults.add(random.nextInt(faults.size() + 1), longOutage);
            }
            endure(run, faults);
        }
    }

    @Test
    void thePromisesHoldThroughFailovers() throws Exception {
        var sentinel = new Sentinel(stack);
        try (var run =
                new Run(stack, wire, List.of(sentinel.settings(), sentinel.settings()), sentinel.ports(), SEED)) {
            Stream<Fault> failovers = Stream.of(
                            new Fault("kill-master", () -> run.outage(Of.REDIS, ALL, sentinel::killMaster)),
                            new Fault("freeze-master", () -> run.outage(Of.REDIS, ALL, sentinel::freezeMaster)),
                            new Fault("switch-over", () -> run.outage(Of.REDIS, ALL, sentinel::switchOver)))
                    .map(failover -> failover.then(sentinel::awaitPair));
            endure(run, choose(COUNT / FAULTS_PER_FAILOVER, failovers));
        }
    }

    /** Either test may rightly have none, when only some faults are asked for. */
    @AfterAll
    static void thereWereFaults() {
        assertThat(DEALT.sum()).as("faults that match %s", ONLY).isPositive();
    }

    private List<Fault> choose(int count, Stream<Fault> known) {
        if (COUNT == 0) {
            List<Fault> pack =
                    known.filter(fault -> fault.name().matches(SHORT_RUN)).toList();
            return Fault.deal(pack, pack.size(), random);
        }
        List<Fault> pack = known.filter(fault -> fault.name().matches(ONLY))
                .flatMap(fault -> fault.name().matches(SLOW) ? Stream.of(fault) : Stream.of(fault, fault))
                .toList();
        return Fault.deal(pack, pack.isEmpty() ? 0 : count, random);
    }

    private static void endure(Run run, List<Fault> faults) throws Exception {
        System.out.printf("%d faults of seed %d%n", faults.size(), SEED);
        DEALT.add(faults.size());
        run.load.start(BETWEEN_VISITS);
        faults.forEach(fault -> fault.inflict(run));
        run.finish();
    }
}

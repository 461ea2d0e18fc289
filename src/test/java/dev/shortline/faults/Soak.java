package dev.shortline.faults;

import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.shortline.testing.Command;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Stack;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/**
 * Steady load and rude clients for a long time. The first third warms up; in the last, no replica may hold more than in
 * the middle one. Only {@code ./shortline test soak} runs it, on Linux.
 */
class Soak {
    private static final Duration LENGTH = Duration.ofMinutes(Long.getLong("soak.minutes", 20));
    private static final int SAMPLES_PER_THIRD = 5;
    private static final Duration BETWEEN_VISITS = Duration.ofMillis(12);

    /** Both compilers, and a full collection that leaves no dead space behind to be counted as live. */
    private static final Map<String, String> SETTINGS = Map.of("JAVA_OPTIONS", "-XX:MarkSweepDeadRatio=0");

    /** A level wobbles by up to its leeway without growing. */
    private record Level(String name, long leeway, ToLongFunction<Replica> measure) {}

    private record Series(Replica replica, Level level, List<Long> samples) {
        long median(int third) {
            return samples.subList(third * SAMPLES_PER_THIRD, (third + 1) * SAMPLES_PER_THIRD).stream()
                    .sorted()
                    .toList()
                    .get(SAMPLES_PER_THIRD / 2);
        }

        @Override
        public String toString() {
            return "Port %d, %s: %,d in the middle third, %,d in the last, of %s"
                    .formatted(replica.port(), level.name(), median(1), median(2), samples);
        }
    }

    private static final List<Level> LEVELS = List.of(
            new Level("live heap in kB", 4_000, Soak::liveHeapKilobytes),
            new Level("resident memory in kB", 32_000, replica -> new Footprint(replica).residentKilobytes()),
            new Level(
                    "open files",
                    10,
                    replica -> new Footprint(replica).openFiles().size()),
            new Level(
                    "connections", 10, replica -> new Footprint(replica).peers().size()),
            new Level("threads", 6, replica -> new Footprint(replica).threads()));

    @AutoClose
    private final Stack stack = new Stack();

    @AutoClose
    private final Wire wire = new Wire();

    @Test
    void nothingGrows() throws Exception {
        try (var run = new Run(stack, wire, List.of(SETTINGS, SETTINGS), List.of(Run.portOf("REDIS_URL")), 1)) {
            List<Series> all = run.replicas.stream()
                    .flatMap(replica -> LEVELS.stream().map(level -> new Series(replica, level, new ArrayList<>())))
                    .toList();
            List<Fault> rudeness = new RudeClients(run, new Random(1)).all();
            run.load.start(BETWEEN_VISITS);
            for (int sample = 1; sample <= 3 * SAMPLES_PER_THIRD; sample++) {
                rudeness.forEach(fault -> fault.inflict(run));
                run.waitUntil(LENGTH.toMillis() * sample / (3 * SAMPLES_PER_THIRD));
                all.forEach(
                        series -> series.samples().add(series.level().measure().applyAsLong(series.replica())));
            }
            all.forEach(System.out::println);
            run.finish();
            assertSoftly(softly -> all.forEach(series -> softly.assertThat(series.median(2))
                    .as("%s", series)
                    .isPositive()
                    .isLessThanOrEqualTo(series.median(1) + series.level().leeway())));
        }
    }

    private static long liveHeapKilobytes(Replica replica) {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Command.run(new ProcessBuilder(jcmd, String.valueOf(replica.pid()), "GC.run"))
                .outputOfSuccess();
        return (long) replica.metric("jvm_gc_live_data_size_bytes") >> 10;
    }
}

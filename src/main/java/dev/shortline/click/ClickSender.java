package dev.shortline.click;

import static io.quarkus.runtime.util.ExceptionUtil.getRootCause;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.MutinyEmitter;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import org.eclipse.microprofile.reactive.messaging.Channel;

/**
 * Empties the journal into Kafka, a record for each run, and releases a run once Kafka has acknowledged it. An outage
 * only makes it try again.
 *
 * <p>It has a thread of its own, because reading and deleting pages can wait for the disk. At shutdown that thread ends
 * first, so the journal never has two readers.
 */
@Singleton
final class ClickSender {
    private static final int PAUSE_MILLIS = 100;
    private static final int RUNS_AT_ONCE = 4;

    /** Longer than the producer's own deadlines, so that it never holds many copies of a run. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final Duration PATIENCE_AT_SHUTDOWN = Duration.ofSeconds(3);

    private final Journal journal;
    private final Topics topics;
    private final MutinyEmitter<byte[]> kafka;
    private final BatchWriter mysql;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "click-sender"));
    private volatile Kafka state = Kafka.UNTRIED;

    private enum Kafka {
        UNTRIED,
        UP,
        DOWN
    }

    ClickSender(
            Journal journal,
            Topics topics,
            @Channel("clicks-out") MutinyEmitter<byte[]> kafka,
            BatchWriter mysql,
            MeterRegistry metrics) {
        this.journal = journal;
        this.topics = topics;
        this.kafka = kafka;
        this.mysql = mysql;
        Gauge.builder("shortline.service.up", () -> state == Kafka.DOWN ? 0 : 1)
                .tag("service", "Kafka")
                .register(metrics);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures.
    void start(@Observes StartupEvent event) {
        thread.scheduleWithFixedDelay(this::keepSending, 0, PAUSE_MILLIS, MILLISECONDS);
    }

    private void keepSending() {
        try {
            send(PATIENCE, false);
        } catch (RuntimeException | Error e) {
            // Whatever escaped, even a passing lack of memory, would end the schedule for good.
            if (!thread.isShutdown()) {
                wentDown(e);
            }
        }
    }

    private void wentDown(Throwable failure) {
        if (state != Kafka.DOWN) {
            Log.warnf(
                    "Kafka is down, and clicks wait in the journal: %s",
                    getRootCause(failure).toString());
        }
        state = Kafka.DOWN;
    }

    private void cameUp() {
        if (state == Kafka.DOWN) {
            Log.info("Kafka is back");
        }
        state = Kafka.UP;
    }

    private void send(Duration patience, boolean toTheEnd) {
        if (state != Kafka.UP) {
            topics.make().await().atMost(patience);
            if (journal.depth() == 0) {
                cameUp();
            }
        }
        drain(runs -> publish(runs, patience), toTheEnd);
    }

    private void publish(List<Run> runs, Duration patience) {
        List<Uni<Void>> records =
                runs.stream().map(run -> kafka.send(run.bytes())).toList();
        Uni.join().all(records).andFailFast().await().atMost(patience);
        cameUp();
    }

    /** Short of the end, it stops when it has caught up, and lets the next run gather. */
    private void drain(Consumer<List<Run>> delivery, boolean toTheEnd) {
        List<Run> runs = journal.oldest(RUNS_AT_ONCE);
        while (!runs.isEmpty()) {
            delivery.accept(runs);
            runs.forEach(journal::release);
            runs = toTheEnd || runs.size() == RUNS_AT_ONCE ? journal.oldest(RUNS_AT_ONCE) : List.of();
        }
    }

    /** Requests have finished by now. What can go nowhere stays in the journal for the next start. */
    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        thread.shutdownNow();
        if (thread.awaitTermination(PATIENCE.toMillis(), MILLISECONDS)) {
            if (state != Kafka.DOWN) {
                attempt("Kafka", () -> send(PATIENCE_AT_SHUTDOWN, true));
            }
            attempt("MySQL", () -> drain(this::store, true));
        }
        if (journal.depth() > 0) {
            Log.warnf(
                    "%d clicks stay in the journal. Start again on the same directory to count them.", journal.depth());
        }
    }

    private void attempt(String service, Runnable draining) {
        try {
            if (journal.depth() > 0) {
                draining.run();
            }
        } catch (RuntimeException e) {
            Log.warnf("Cannot empty the journal into %s: %s", service, getRootCause(e));
        }
    }

    private void store(List<Run> runs) {
        List<Batch> batches = new ArrayList<>();
        for (Run run : runs) {
            try {
                batches.add(BatchDecoder.whole(run.bytes()));
            } catch (UnreadableBatch e) {
                throw new IllegalStateException(run.page() + " cannot be read, because " + e.getMessage(), e);
            }
        }
        mysql.write(batches).await().atMost(PATIENCE);
    }
}

package dev.shortline.ingest;

import dev.shortline.click.Topics;
import dev.shortline.platform.Background;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.LongTaskTimer;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.KafkaException;

/** Shows whether the consumers keep up. The lag is asked of Kafka, so it is right even where no consumer runs. */
@Singleton
final class IngestMetrics {
    private static final Duration LAG_PAUSE = Duration.ofSeconds(5);

    private final Clock clock;
    private final Counter clicks;
    private final Counter failures;
    private final LongTaskTimer polls;
    private final AtomicInteger awaitingUpgrade = new AtomicInteger();
    private volatile long lastWrite;
    private volatile double lag = Double.NaN;

    IngestMetrics(Clock clock, MeterRegistry metrics) {
        this.clock = clock;
        lastWrite = clock.millis();
        clicks = metrics.counter("shortline.ingest.clicks");
        failures = metrics.counter("shortline.ingest.failures");
        polls = LongTaskTimer.builder("shortline.ingest.poll").register(metrics);
        Gauge.builder("shortline.ingest.awaiting.upgrade", awaitingUpgrade::get).register(metrics);
        Gauge.builder("shortline.ingest.lag", () -> lag).baseUnit("records").register(metrics);
        Gauge.builder("shortline.ingest.last.write.age", () -> (clock.millis() - lastWrite) / 1000.0)
                .baseUnit("seconds")
                .register(metrics);
    }

    void watchLag(@Observes StartupEvent event, Background background, Topics topics) {
        background.every(
                "consumer-lag",
                LAG_PAUSE,
                () -> topics.whenMade()
                        .chain(topics::lag)
                        .map(Long::doubleValue)
                        .onFailure(KafkaException.class)
                        .recoverWithItem(Double.NaN)
                        .invoke(records -> lag = records));
    }

    /** The timer shows polls that are still in hand, and so a consumer that is stuck. */
    <T> Uni<T> timing(Uni<T> poll) {
        LongTaskTimer.Sample inHand = polls.start();
        return poll.onTermination().invoke(inHand::stop);
    }

    void stored(int count) {
        clicks.increment(count);
        lastWrite = clock.millis();
    }

    void failed() {
        failures.increment();
    }

    void awaitingUpgrade() {
        awaitingUpgrade.incrementAndGet();
    }
}

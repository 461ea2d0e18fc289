package dev.shortline.ingest;

import dev.shortline.ingest.Delivery.Refused;
import dev.shortline.platform.Futures;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.ClickBatch;
import io.quarkus.logging.Log;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/**
 * Stores what Kafka delivers. A poll is acknowledged only when each of its records is in MySQL or among the dead
 * letters, and it never fails: the connector would take one failure as the end of the consumer.
 */
@Singleton
final class ClickConsumer {
    static final String CHANNEL = "clicks-in";

    private static final Duration FIRST_PAUSE = Duration.ofMillis(200);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
    private static final int IDS_LOGGED = 10;

    private final Vertx vertx;
    private final ClickWriter writer;
    private final DeadLetters deadLetters;
    private final IngestMetrics metrics;
    private final LotSize lotSize;

    ClickConsumer(Vertx vertx, ClickWriter writer, DeadLetters deadLetters, IngestMetrics metrics, LotSize lotSize) {
        this.vertx = vertx;
        this.writer = writer;
        this.deadLetters = deadLetters;
        this.metrics = metrics;
        this.lotSize = lotSize;
    }

    @Incoming(CHANNEL)
    Uni<Void> consume(ConsumerRecords<byte[], byte[]> poll) {
        return metrics.timing(Steps.each(Delivery.lots(poll, lotSize.bytes()), this::settle));
    }

    private Uni<Void> settle(List<ConsumerRecord<byte[], byte[]>> lot) {
        return decode(lot)
                .call(delivery -> store(delivery.batches()))
                .call(delivery -> deadLetters.bury(delivery.corrupt()))
                .onFailure()
                .invoke(metrics::failed)
                .onFailure()
                .retry()
                .withBackOff(FIRST_PAUSE, LONGEST_PAUSE)
                .indefinitely()
                .chain(delivery -> awaitUpgrade(delivery.newer()));
    }

    private Uni<Delivery> decode(List<ConsumerRecord<byte[], byte[]>> lot) {
        return Futures.uni(() -> vertx.executeBlocking(() -> Delivery.decode(lot, writer.enriching()), false))
                .onFailure()
                .invoke(failure -> Log.errorf(failure, "Will try again to read %d batches of clicks", lot.size()));
    }

    private Uni<Integer> store(List<ClickBatch> batches) {
        return writer.writeEnriched(batches)
                .invoke(metrics::stored)
                .onFailure()
                .invoke(failure -> log(batches, failure));
    }

    private static void log(List<ClickBatch> batches, Throwable failure) {
        Log.errorf(
                failure instanceof Unavailable ? null : failure,
                "Will try again to store %d batches of clicks, among them %s: %s",
                batches.size(),
                batches.stream().limit(IDS_LOGGED).map(ClickBatch::id).toList(),
                failure.getMessage());
    }

    /** The poll stays unacknowledged, so Kafka gives it to the newer replica that takes this one's place. */
    private Uni<Void> awaitUpgrade(List<Refused> newer) {
        if (newer.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        Log.errorf("%s. This consumer waits for an upgrade.", newer.getFirst().why());
        metrics.awaitingUpgrade();
        return Uni.createFrom().nothing();
    }
}

package dev.shortline.ingest;

import dev.shortline.click.Batch;
import dev.shortline.click.BatchDecoder;
import dev.shortline.click.Topics;
import dev.shortline.click.UnreadableBatch;
import dev.shortline.platform.Futures;
import dev.shortline.platform.Unavailable;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Reads all dead letters again, and stores the clicks that lie ahead of the damage in each. */
@Singleton
final class DeadLetterReplay {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /**
     * @param records the dead letters read
     * @param unreadable those among them with no sound start
     * @param clicks the clicks that were not stored before
     */
    record Replayed(long records, long unreadable, long clicks) {
        Replayed plus(Replayed other) {
            return new Replayed(records + other.records, unreadable + other.unreadable, clicks + other.clicks);
        }
    }

    /** One poll's worth of the topic, and the offset after it. */
    private record Salvage(int records, List<Batch> batches, long next, boolean last) {}

    private final Vertx vertx;
    private final Topics topics;
    private final ClickWriter writer;

    DeadLetterReplay(Vertx vertx, Topics topics, ClickWriter writer) {
        this.vertx = vertx;
        this.topics = topics;
        this.writer = writer;
    }

    Uni<Replayed> replay() {
        return replay(0, new Replayed(0, 0, 0))
                .onFailure(KafkaException.class)
                .transform(failure -> Unavailable.service("Kafka", failure));
    }

    private Uni<Replayed> replay(long offset, Replayed before) {
        return Futures.uni(() -> vertx.executeBlocking(() -> read(offset), false))
                .chain(salvage -> store(salvage)
                        .map(before::plus)
                        .chain(sum -> salvage.last() ? Uni.createFrom().item(sum) : replay(salvage.next(), sum)));
    }

    private Uni<Replayed> store(Salvage salvage) {
        int unreadable = salvage.records() - salvage.batches().size();
        return writer.write(salvage.batches()).map(clicks -> new Replayed(salvage.records(), unreadable, clicks));
    }

    /** Dead letters are rare, so a client for each poll costs nothing, and none is left open by a failure. */
    private Salvage read(long offset) {
        TopicPartition partition = new TopicPartition(topics.deadLetters(), 0);
        try (Consumer<byte[], byte[]> kafka = newConsumer()) {
            kafka.assign(List.of(partition));
            long end = kafka.endOffsets(List.of(partition)).getOrDefault(partition, 0L);
            long start =
                    Math.max(offset, kafka.beginningOffsets(List.of(partition)).getOrDefault(partition, 0L));
            if (start >= end) {
                return new Salvage(0, List.of(), end, true);
            }
            kafka.seek(partition, start);
            ConsumerRecords<byte[], byte[]> poll = kafka.poll(PATIENCE);
            long next = kafka.position(partition);
            return new Salvage(poll.count(), soundStarts(poll), next, next >= end);
        }
    }

    private Consumer<byte[], byte[]> newConsumer() {
        Map<String, Object> settings = topics.connection();
        settings.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    private static List<Batch> soundStarts(ConsumerRecords<byte[], byte[]> poll) {
        List<Batch> batches = new ArrayList<>();
        for (var record : poll) {
            try {
                batches.add(BatchDecoder.intactStart(Delivery.bytes(record)).batch());
            } catch (UnreadableBatch countedAsUnreadable) {
                // It was logged when it was set aside.
            }
        }
        return batches;
    }
}

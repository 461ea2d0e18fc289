package dev.shortline.ingest;

import dev.shortline.click.Batch;
import dev.shortline.click.BatchDecoder;
import dev.shortline.click.UnreadableBatch;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.ClickBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * The records of one transaction, sorted by what must happen to them. Each is enriched as soon as it is decoded, since
 * all that lives as long as the transaction lengthens the collector's pauses.
 */
record Delivery(List<ClickBatch> batches, List<Refused> corrupt, List<Refused> newer) {
    record Refused(ConsumerRecord<?, byte[]> record, String why) {}

    /** A poll is usually one lot. It can be several, because Kafka's limit on a fetch holds for each broker. */
    static <R extends ConsumerRecord<?, byte[]>> List<List<R>> lots(Iterable<R> poll, int maxBytes) {
        return Steps.chunks(poll, maxBytes, record -> bytes(record).length);
    }

    static Delivery decode(List<? extends ConsumerRecord<?, byte[]>> lot, Function<Batch, ClickBatch> enrich) {
        Delivery delivery = new Delivery(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        lot.forEach(record -> delivery.add(record, enrich));
        return delivery;
    }

    private void add(ConsumerRecord<?, byte[]> record, Function<Batch, ClickBatch> enrich) {
        try {
            batches.add(enrich.apply(BatchDecoder.whole(bytes(record))));
        } catch (UnreadableBatch e) {
            String why = "Record %d of partition %d of %s cannot be read, because %s"
                    .formatted(record.offset(), record.partition(), record.topic(), e.getMessage());
            (e.isNewer() ? newer : corrupt).add(new Refused(record, why));
        }
    }

    static byte[] bytes(ConsumerRecord<?, byte[]> record) {
        return Objects.requireNonNullElse(record.value(), new byte[0]);
    }
}

package dev.shortline.ingest;

import dev.shortline.click.Batch;
import dev.shortline.click.BatchDecoder;
import dev.shortline.click.UnreadableBatch;
import dev.shortline.platform.sql.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** The records of one transaction, decoded and sorted by what must happen to them. */
record Delivery(List<Batch> batches, List<Refused> corrupt, List<Refused> newer) {
    record Refused(ConsumerRecord<?, byte[]> record, String why) {}

    /** A poll is usually one lot. It can be several, because Kafka's limit on a fetch holds for each broker. */
    static <R extends ConsumerRecord<?, byte[]>> List<List<R>> lots(Iterable<R> poll, int maxBytes) {
        return Steps.chunks(poll, maxBytes, record -> bytes(record).length);
    }

    static Delivery decode(List<? extends ConsumerRecord<?, byte[]>> lot) {
        Delivery delivery = new Delivery(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        lot.forEach(delivery::add);
        return delivery;
    }

    private void add(ConsumerRecord<?, byte[]> record) {
        try {
            batches.add(BatchDecoder.whole(bytes(record)));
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

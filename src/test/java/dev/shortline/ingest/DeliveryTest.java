package dev.shortline.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;

class DeliveryTest {
    @Test
    void aLargePollIsSplitIntoBoundedTransactions() {
        byte[] quarter = new byte[25];
        List<ConsumerRecord<byte[], byte[]>> poll = IntStream.range(0, 9)
                .mapToObj(offset -> new ConsumerRecord<>("clicks", 0, offset, new byte[0], quarter))
                .toList();

        assertThat(Delivery.lots(poll, 100))
                .containsExactly(poll.subList(0, 4), poll.subList(4, 8), poll.subList(8, 9));
    }
}

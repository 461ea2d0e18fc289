package dev.shortline.ingest;

import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Stack;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** A deployment's topics on the test run's Kafka, as another client sees them. */
final class Broker implements AutoCloseable {
    private final String clicks;
    private final KafkaProducer<byte[], byte[]> producer;
    private final KafkaConsumer<String, byte[]> consumer;

    Broker(String deployment) {
        clicks = deployment + "-clicks";
        String servers = Stack.setting("KAFKA_SERVERS");
        producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", servers), new ByteArraySerializer(), new ByteArraySerializer());
        consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", servers, "auto.offset.reset", "earliest", "fetch.max.wait.ms", 10),
                new StringDeserializer(),
                new ByteArrayDeserializer());
        await().atMost(Duration.ofMinutes(1))
                .pollInSameThread()
                .until(() -> consumer.listTopics().containsKey(clicks + "-dead"));
        consumer.assign(List.of(new TopicPartition(clicks + "-dead", 0)));
    }

    /** All to one partition, so that they are read in this order. */
    @SuppressWarnings("FutureReturnValueIgnored") // A record that is lost fails the test that waits for it.
    void send(byte[]... records) {
        for (byte[] record : records) {
            producer.send(new ProducerRecord<>(clicks, 0, null, record));
        }
        producer.flush();
    }

    /** The records in each partition of the clicks' topic. */
    List<Long> partitionSizes() {
        List<TopicPartition> partitions = consumer.partitionsFor(clicks).stream()
                .map(partition -> new TopicPartition(clicks, partition.partition()))
                .toList();
        return List.copyOf(consumer.endOffsets(partitions).values());
    }

    /** Those that have come since the last call. */
    List<ConsumerRecord<String, byte[]>> deadLetters() {
        return consumer.poll(Duration.ofSeconds(10)).records(new TopicPartition(clicks + "-dead", 0));
    }

    @Override
    public void close() {
        producer.close();
        consumer.close();
    }
}

package dev.shortline.testing;

import static dev.shortline.testing.Waits.patiently;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** A deployment's topics on the test run's Kafka, as another client sees them. */
public final class Broker implements AutoCloseable {
    /** Kafka's clients list all their settings, which would bury what a test prints. */
    private static final Logger CLIENTS_LOG = Logger.getLogger("org.apache.kafka");

    private final String servers = Stack.setting("KAFKA_SERVERS");
    private final String group;
    private final String clicks;
    private final KafkaProducer<byte[], byte[]> producer;
    private final KafkaConsumer<String, byte[]> consumer;

    public Broker(String deployment) {
        CLIENTS_LOG.setLevel(Level.WARNING);
        group = deployment;
        clicks = deployment + "-clicks";
        producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", servers), new ByteArraySerializer(), new ByteArraySerializer());
        consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", servers, "auto.offset.reset", "earliest", "fetch.max.wait.ms", 10),
                new StringDeserializer(),
                new ByteArrayDeserializer());
        patiently("the topics").until(() -> consumer.listTopics().containsKey(clicks + "-dead"));
        consumer.assign(List.of(new TopicPartition(clicks + "-dead", 0)));
    }

    /** All to one partition, so that they are read in this order. */
    @SuppressWarnings("FutureReturnValueIgnored") // A record that is lost fails the test that waits for it.
    public void send(byte[]... records) {
        for (byte[] record : records) {
            producer.send(new ProducerRecord<>(clicks, 0, null, record));
        }
        producer.flush();
    }

    /** The records in each partition of the clicks' topic. */
    public List<Long> partitionSizes() {
        return List.copyOf(consumer.endOffsets(partitions()).values());
    }

    /** The records that the deployment's consumers have yet to acknowledge. */
    public long lag() {
        try (var member = member()) {
            long acknowledged = member.committed(partitions()).values().stream()
                    .mapToLong(at -> at == null ? 0 : at.offset())
                    .sum();
            return partitionSizes().stream().mapToLong(Long::longValue).sum() - acknowledged;
        }
    }

    /** Takes partitions away from the deployment's consumers, and gives them back with nothing acknowledged. */
    public void joinAndLeaveGroup() {
        try (var member = member()) {
            member.subscribe(List.of(clicks));
            patiently("partitions").until(() -> {
                member.poll(Duration.ofMillis(100));
                return !member.assignment().isEmpty();
            });
        }
    }

    /** Those that have come since the last call. */
    public List<ConsumerRecord<String, byte[]>> deadLetters() {
        return consumer.poll(Duration.ofSeconds(10)).records(new TopicPartition(clicks + "-dead", 0));
    }

    @Override
    public void close() {
        producer.close();
        consumer.close();
    }

    private Set<TopicPartition> partitions() {
        return consumer.partitionsFor(clicks).stream()
                .map(partition -> new TopicPartition(clicks, partition.partition()))
                .collect(Collectors.toSet());
    }

    private KafkaConsumer<byte[], byte[]> member() {
        return new KafkaConsumer<>(
                Map.of("bootstrap.servers", servers, "group.id", group, "enable.auto.commit", false),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer());
    }
}

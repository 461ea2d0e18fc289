package dev.shortline.click;

import static java.util.stream.Collectors.toMap;

import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/** The deployment's two Kafka topics. They are made here, since a broker would make them with one partition or not. */
@Singleton
public final class Topics {
    private static final Duration DEAD_LETTER_RETENTION = Duration.ofDays(30);
    private static final int TIMEOUT_MILLIS = 5000;

    private final String clicks;
    private final String deadLetters;
    private final String group;
    private final TopicSettings settings;
    private final Map<String, Object> connection = new HashMap<>();
    private final CompletableFuture<Void> made = new CompletableFuture<>();
    private @Nullable Admin admin;

    Topics(Config config, TopicSettings settings, @Identifier("default-kafka-broker") Map<String, Object> kafka) {
        this.clicks = config.getValue("mp.messaging.outgoing.clicks-out.topic", String.class);
        this.deadLetters = config.getValue("mp.messaging.outgoing.dead-letters.topic", String.class);
        this.group = config.getValue("mp.messaging.incoming.clicks-in.group.id", String.class);
        this.settings = settings;
        connection.putAll(kafka);
        connection.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
        connection.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
    }

    public String clicks() {
        return clicks;
    }

    public String deadLetters() {
        return deadLetters;
    }

    /** How to reach Kafka, with deadlines, for a client that is not a channel's. */
    public Map<String, Object> connection() {
        return new HashMap<>(connection);
    }

    /** Completes once Kafka has answered and has both topics, however long that takes. */
    public Uni<Void> whenMade() {
        return Uni.createFrom().completionStage(made::copy);
    }

    /** Asks first, so that an account without the right to create topics works with topics made for it. */
    Uni<Void> make() {
        return answer(admin().listTopics().names())
                .chain(existing ->
                        answer(admin().createTopics(missing(existing)).all()))
                .onFailure(TopicExistsException.class)
                .recoverWithNull()
                .invoke(() -> made.complete(null));
    }

    private List<NewTopic> missing(Set<String> existing) {
        return List.of(
                        topic(clicks, settings.kafkaPartitions(), settings.kafkaRetention()),
                        topic(deadLetters, 1, DEAD_LETTER_RETENTION))
                .stream()
                .filter(topic -> !existing.contains(topic.name()))
                .toList();
    }

    /** With the broker's default number of copies. Kafka deletes whole segments, so they must not stay open long. */
    private static NewTopic topic(String name, int partitions, Duration retention) {
        return new NewTopic(name, Optional.of(partitions), Optional.empty())
                .configs(Map.of(
                        TopicConfig.RETENTION_MS_CONFIG, Long.toString(retention.toMillis()),
                        TopicConfig.SEGMENT_MS_CONFIG,
                                Long.toString(Duration.ofDays(1).toMillis())));
    }

    /** The records that the consumers of all replicas have yet to acknowledge. */
    public Uni<Long> lag() {
        return answer(admin().describeTopics(List.of(clicks)).allTopicNames())
                .map(topics -> partitions(topics.values()))
                .chain(partitions -> Uni.combine()
                        .all()
                        .unis(
                                offsets(partitions, OffsetSpec.earliest()),
                                answer(admin().listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata()),
                                offsets(partitions, OffsetSpec.latest()))
                        .with(Topics::unacknowledged));
    }

    private static long unacknowledged(
            Map<TopicPartition, ListOffsetsResultInfo> starts,
            Map<TopicPartition, OffsetAndMetadata> acknowledged,
            Map<TopicPartition, ListOffsetsResultInfo> ends) {
        Map<TopicPartition, Long> done = new HashMap<>();
        starts.forEach((partition, start) -> done.put(partition, start.offset()));
        acknowledged.forEach((partition, at) -> done.merge(partition, at.offset(), Math::max));
        return ends.entrySet().stream()
                .mapToLong(end -> Math.max(0, end.getValue().offset() - done.getOrDefault(end.getKey(), 0L)))
                .sum();
    }

    private List<TopicPartition> partitions(Collection<TopicDescription> topics) {
        return topics.stream()
                .flatMap(topic -> topic.partitions().stream())
                .map(partition -> new TopicPartition(clicks, partition.partition()))
                .toList();
    }

    private Uni<Map<TopicPartition, ListOffsetsResultInfo>> offsets(List<TopicPartition> partitions, OffsetSpec which) {
        return answer(admin().listOffsets(partitions.stream().collect(toMap(p -> p, p -> which)))
                .all());
    }

    private static <T> Uni<T> answer(KafkaFuture<T> question) {
        return Uni.createFrom().completionStage(question.toCompletionStage());
    }

    /** Made late, because it cannot be made while the broker's name does not resolve. */
    private synchronized Admin admin() {
        if (admin == null) {
            admin = Admin.create(connection);
        }
        return admin;
    }

    @PreDestroy
    synchronized void close() {
        if (admin != null) {
            admin.close(Duration.ofMillis(1));
        }
    }
}

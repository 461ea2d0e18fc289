package dev.shortline.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.click.Records;
import dev.shortline.testing.Broker;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Replica.ShortLink;
import dev.shortline.testing.Stack;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class IngestIT {
    @AutoClose
    private final Stack stack = new Stack();

    @Test
    void aRecordOfANewerVersionWaitsUnacknowledged() {
        Replica replica = stack.start();
        ShortLink link = replica.createLink("https://example.com/");

        try (Broker broker = new Broker(stack.deployment())) {
            broker.send(Records.encode(Records.batch(Long.parseLong(link.id()), 3)), Records.ofNewerVersion());
        }

        awaitValue(() -> replica.metric("shortline_ingest_awaiting_upgrade"), 1.0);
        await().atMost(Duration.ofMinutes(1)).until(() -> replica.metric("shortline_ingest_lag_records") >= 1);
        assertThat(replica.clicks(link)).isEqualTo(3);
        assertThat(replica.metric("shortline_ingest_dead_letters")).isZero();
        assertThat(replica.log()).contains("waits for an upgrade");
    }

    @Test
    void aStoppingReplicaHandsItsJournalToKafkaOrElseToMysql() {
        List<Replica> replicas = stack.start(List.of(
                Map.of("CONSUMERS", "0"),
                Map.of("CONSUMERS", "2", "KAFKA_SERVERS", "127.0.0.1:" + stack.reservePorts())));
        Replica redirectOnly = replicas.getFirst();
        Replica cutOff = replicas.get(1);
        ShortLink link = redirectOnly.createLink("https://example.com/");

        visit(redirectOnly, link, 2);
        visit(cutOff, link, 5);
        assertThat(cutOff.metric("shortline_journal_clicks")).isEqualTo(5);
        cutOff.stop();
        assertThat(redirectOnly.clicks(link))
                .as("only those that did not go through Kafka, which nobody consumes")
                .isEqualTo(5);

        visit(redirectOnly, link, 1);
        redirectOnly.stop();
        Replica consuming = stack.start(Map.of("CONSUMERS", "2"));
        awaitValue(() -> consuming.clicks(link), 8L);
    }

    private static void visit(Replica replica, ShortLink link, int times) {
        for (int i = 0; i < times; i++) {
            replica.visit(link.code()).then().statusCode(302);
        }
    }

    private static <T> void awaitValue(Supplier<T> actual, T expected) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(actual.get()).isEqualTo(expected));
    }
}

package dev.shortline.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.click.Batch;
import dev.shortline.click.Click;
import dev.shortline.click.Journal;
import dev.shortline.click.Records;
import dev.shortline.click.Topics;
import dev.shortline.stats.Workbench;
import dev.shortline.testing.Api;
import dev.shortline.testing.Broker;
import dev.shortline.testing.Stack;
import dev.shortline.visitor.Address;
import dev.shortline.visitor.Visitor;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class IngestTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @Inject
    Journal journal;

    @Inject
    Topics topics;

    @Inject
    ClickWriter writer;

    @Inject
    KafkaClientService clients;

    @Inject
    Workbench workbench;

    private Api owner;
    private long link;
    private Broker broker;

    @BeforeEach
    void createLink() {
        owner = Api.newUser();
        link = Workbench.newLink(owner);
        broker = new Broker(Stack.setting("DEPLOYMENT"));
    }

    @AfterEach
    void closeAndCheckTheBooks() {
        broker.close();
        workbench.assertBooksBalance(owner.defaultGroupId());
    }

    @Test
    void aJournalledClickIsStoredEnrichedAndMasked() {
        Visitor visitor = new Visitor(
                Address.parse("203.0.113.9").orElseThrow(),
                7,
                Visitor.Cookie.BROUGHT,
                "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0",
                "https://www.example.org",
                "de-CH,en;q=0.5");

        journal.append(new Click(link, System.currentTimeMillis(), visitor, true, "https://example.com/b"));

        awaitClicks(1);
        Map<String, Object> click = owner.get("/links/{id}/clicks", link).path("items[0]");
        assertThat(click)
                .containsEntry("ip", "203.0.113.0")
                .containsEntry("browser", "Firefox")
                .containsEntry("os", "Android")
                .containsEntry("device", "mobile")
                .containsEntry("country", "unknown")
                .containsEntry("referrer", "example.org")
                .containsEntry("language", "de")
                .containsEntry("visit", "repeat")
                .containsEntry("source", "qr")
                .containsEntry("destination", "https://example.com/b");
    }

    @Test
    void aBacklogIsSpreadOverThePartitions() {
        List<Long> before = broker.partitionSizes();

        // Long texts make many records out of few clicks.
        for (Click click : Records.batch(link, 400).clicks()) {
            String destination = click.visitor().id() + "x".repeat(16_000);
            journal.append(new Click(link, click.time(), click.visitor(), false, destination));
        }

        awaitClicks(400);
        List<Long> after = broker.partitionSizes();
        assertThat(after).hasSize(8);
        assertThat(IntStream.range(0, 8).filter(i -> after.get(i) > before.get(i)))
                .hasSizeGreaterThan(1);
    }

    @Test
    void theConsumerFetchesWholeLots() {
        assertThat(clients.getConsumerChannels())
                .singleElement()
                .extracting(
                        channel -> clients.getConsumer(channel).configuration().get("max.partition.fetch.bytes"))
                .isEqualTo(3 << 20);
    }

    @Test
    void aBatchDeliveredTwiceCountsOnce() {
        byte[] record = Records.encode(Records.batch(link, 5));

        broker.send(record, record);
        awaitClicks(5);
        broker.send(record, Records.encode(Records.batch(link, 1)));

        awaitClicks(6);
    }

    @Test
    void aLinkThatIsGoneOrAnAbsurdTimeHoldsNothingUp() {
        Click timeless = new Click(
                link, Long.MAX_VALUE, Records.batch(link, 1).clicks().getFirst().visitor(), false, "");

        broker.send(
                Records.encode(Records.batch(-1, 3)),
                Records.encode(new Batch(UUID.randomUUID(), List.of(timeless))),
                Records.encode(Records.batch(link, 2)));

        awaitClicks(3);
    }

    @Test
    void aCorruptRecordIsSetAsideAndItsSoundStartCanBeReplayed() {
        byte[] corrupt = Records.encode(Records.batch(link, 10));
        corrupt[corrupt.length - 10] ^= 1;

        broker.send(Records.encode(Records.batch(link, 1)), corrupt, null, Records.encode(Records.batch(link, 2)));

        awaitClicks(3);
        var deadLetters = broker.deadLetters();
        assertThat(deadLetters).hasSize(2);
        assertThat(deadLetters.getFirst().value()).isEqualTo(corrupt);
        assertThat(deadLetters.getFirst().key()).contains("partition 0", "damaged from byte");

        owner.post("/dead-letters/replay").then().statusCode(403);
        assertThat(replay()).isEqualTo(Map.of("records", 2, "unreadable", 1, "clicks", 9));
        assertThat(replay()).containsEntry("clicks", 0);
        awaitClicks(12);
    }

    @Test
    void anImportThatIsRepeatedAddsNothing() {
        List<Batch> rows = List.of(Records.batch(link, 1), Records.batch(link, 1));

        assertThat(writer.writeImported(rows).await().atMost(PATIENCE)).isEqualTo(2);
        assertThat(writer.writeImported(rows).await().atMost(PATIENCE)).isZero();
        awaitClicks(2);
    }

    private static Map<String, Object> replay() {
        return Api.admin().post("/dead-letters/replay").jsonPath().getMap("");
    }

    /** Also waits for every record to be acknowledged, so that a click counted twice cannot be still to come. */
    private void awaitClicks(int expected) {
        await().atMost(PATIENCE).untilAsserted(() -> {
            assertThat(topics.lag().await().atMost(PATIENCE)).isZero();
            assertThat(owner.get("/links/{id}", link).<Integer>path("total.clicks"))
                    .isEqualTo(expected);
        });
    }
}

package dev.shortline.operations;

import static dev.shortline.testing.Waits.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Replica;
import dev.shortline.testing.Replica.ShortLink;
import dev.shortline.testing.Stack;
import dev.shortline.testing.Traffic;
import dev.shortline.testing.Traffic.Ledger;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OutageIT {
    @AutoClose
    private final Stack stack = new Stack();

    private final Replica replica = stack.define(Map.of());

    @BeforeEach
    void startWhatIsDown() {
        stack.kafka().start();
        stack.redis().start();
        replica.start();
    }

    @Test
    void everyAnsweredRedirectIsCountedOnceAfterTheApplicationIsKilled() {
        ShortLink link = replica.createLink("https://example.com/crash");
        try (var traffic = new Traffic(replica.port(), link.code())) {
            patiently("stored clicks").until(() -> replica.clicks(link) > 1_000);
            replica.kill();
            Ledger ledger = traffic.stop();
            replica.start();

            assertThat(ledger.otherAnswers()).isEmpty();
            assertThat(ledger.cutOff()).as("requests in flight at the kill").isPositive();
            replica.awaitClicks(() -> replica.clicks(link), ledger.redirected(), ledger.redirected() + ledger.cutOff());
        }
    }

    @Test
    void redirectsGoOnWithoutKafkaAndEveryClickArrivesAfterwards() {
        ShortLink link = replica.createLink("https://example.com/kafka");
        try (var traffic = new Traffic(replica.port(), link.code())) {
            traffic.awaitRedirects(1_000);
            stack.kafka().kill();
            traffic.awaitRedirects(3_000);
            Ledger ledger = traffic.stop();
            assertThat(replica.clicks(link)).isLessThan(ledger.redirected());
            stack.kafka().start();

            assertThat(ledger.failed()).as("failures in %s", ledger).isZero();
            replica.awaitClicks(link, ledger.redirected());
        }
    }

    @Test
    void everyLinkRedirectsAfterRedisIsFlushed() {
        List<ShortLink> before = createLinks("before");
        assertAllRedirect(before);

        stack.tellRedis("FLUSHALL");
        List<ShortLink> after = createLinks("after");

        assertAllRedirect(before);
        assertAllRedirect(after);
        assertThat(replica.visit("no-such-code").statusCode()).isEqualTo(404);
    }

    @Test
    void anOldSnapshotOfRedisNeitherHidesNewLinksNorBringsBackOldDestinations() throws IOException {
        List<ShortLink> old = createLinks("old");
        assertAllRedirect(old);
        patiently("the filter").until(() -> replica.metric("shortline_filter_complete{filter=\"addresses\"") == 1);
        assertThat(stack.tellRedis("SAVE")).isEqualTo("OK");
        List<ShortLink> live = Stream.concat(old.stream().map(this::edit), createLinks("new").stream())
                .toList();

        stack.redis().kill();
        stack.redis().start();
        Files.delete(Stack.home().resolve("data/redis/dump.rdb"));

        assertThat(stack.redis().log()).contains("DB loaded from disk");
        assertAllRedirect(live);
        patiently("Redis").until(() -> replica.metric("shortline_service_up{service=\"Redis\"") == 1);
        assertAllRedirect(live);
    }

    private List<ShortLink> createLinks(String name) {
        return IntStream.range(0, 25)
                .mapToObj(i -> replica.createLink("https://example.com/" + name + "/" + i))
                .toList();
    }

    private ShortLink edit(ShortLink link) {
        String url = link.url() + "/edited";
        replica.admin()
                .body(Map.of("url", url))
                .patch("/links/{id}", link.id())
                .then()
                .statusCode(200);
        return new ShortLink(link.id(), link.code(), url);
    }

    private void assertAllRedirect(List<ShortLink> links) {
        links.forEach(link -> replica.visit(link.code()).then().statusCode(302).header("Location", link.url()));
    }
}

package dev.shortline.operations;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Command;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Replica.ShortLink;
import dev.shortline.testing.Stack;
import dev.shortline.testing.Traffic;
import dev.shortline.testing.Traffic.Ledger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RollingRestartIT {
    @AutoClose
    private final Stack stack = new Stack();

    @Test
    void restartingTwoReplicasBehindNginxFailsNoRequestAndLosesNoClick() throws IOException {
        List<Replica> replicas = stack.start(List.of(Map.of(), Map.of()));
        ShortLink link = replicas.getFirst().createLink("https://example.com/rolling");

        try (var traffic = new Traffic(startBalancer(replicas), link.code())) {
            for (Replica replica : replicas) {
                traffic.awaitRedirects(1_000);
                replica.stop();
                replica.start();
            }
            traffic.awaitRedirects(1_000);
            Ledger ledger = traffic.stop();

            assertThat(ledger.failed()).as("failures in %s", ledger).isZero();
            assertThat(replicas).allMatch(replica -> replica.metric("shortline_redirects_total") > 0);
            replicas.getFirst().awaitClicks(link, ledger.redirected());
        }
    }

    @Test
    void aReplicaStoppedWhileKafkaIsFrozenWritesItsClicksToMySql() {
        Replica replica = stack.start();
        ShortLink link = replica.createLink("https://example.com/farewell");
        stack.kafka().freeze();

        try (var traffic = new Traffic(replica.port(), link.code())) {
            traffic.awaitRedirects(1_000);
            Ledger ledger = traffic.stop();
            replica.stop();

            assertThat(stack.query("SELECT COUNT(*) FROM clicks")).isEqualTo(String.valueOf(ledger.redirected()));
        }
    }

    @Test
    void aReplicaToldToStopFailsReadinessButRedirectsThroughItsDelay() {
        Replica replica = stack.start(Map.of("SHUTDOWN_DELAY", "10m"));
        ShortLink link = replica.createLink("https://example.com/leaving");

        replica.askToStop();

        await().until(() -> replica.management("/q/health/ready").statusCode() == 503);
        try (var traffic = new Traffic(replica.port(), link.code() + "?ids=1|2")) {
            traffic.awaitRedirects(1);
        }
        replica.visit(link.code()).then().statusCode(302).header("Connection", "close");
    }

    /** With the directives that the manual gives. */
    private int startBalancer(List<Replica> replicas) throws IOException {
        int port = stack.reservePorts();
        String manual = Files.readString(Path.of("docs/operations.md"));
        String directives = manual.split("```nginx\n", -1)[1]
                .split("```", -1)[0]
                .replaceFirst("# listen.*", "listen 127.0.0.1:%d;".formatted(port))
                .replaceFirst(
                        "server 127.0.0.1:8080(.*)",
                        replicas.stream()
                                .map(replica -> "server 127.0.0.1:%d$1".formatted(replica.port()))
                                .collect(joining("\n")));
        assertThat(directives).as("The load must go to these replicas alone").doesNotContain(":8080");
        Command.launcher("start_nginx", "balancer", String.valueOf(port), directives);
        return port;
    }
}

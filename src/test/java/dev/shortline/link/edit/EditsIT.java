package dev.shortline.link.edit;

import static dev.shortline.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Api;
import dev.shortline.testing.Command;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Replica.ShortLink;
import dev.shortline.testing.Stack;
import dev.shortline.testing.Together;
import dev.shortline.testing.Traffic;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Two replicas of the packaged application, the second of which reaches MySQL over a {@link SlowLine}. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class EditsIT {
    private static final String DESTINATION = "https://example.com/version/";
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Less than a stamp is believed for. */
    private static final Duration BETWEEN_VISITS = Duration.ofMillis(4);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private Stack stack;
    private SlowLine line;
    private List<Replica> replicas;
    private Api admin;

    @BeforeAll
    void start() {
        stack = new Stack();
        String mysqlUrl = Command.launcher("mysql_url", stack.deployment());
        int mysqlPort = URI.create(mysqlUrl).getPort();
        int linePort = stack.reservePorts();
        line = new SlowLine(linePort, mysqlPort);
        String overLine = mysqlUrl.replace(":" + mysqlPort + "/", ":" + linePort + "/");
        replicas = stack.start(List.of(Map.of(), Map.of("MYSQL_URL", overLine, "CONSUMERS", "0")));
        admin = Api.anonymousAt(replicas.getFirst().port()).signIn("admin", Stack.setting("ADMIN_PASSWORD"));
    }

    @AfterAll
    void stop() {
        stack.close();
        line.close();
    }

    @Test
    void noVisitorGetsAnOldDestinationAfterAnAcknowledgedEdit() {
        ShortLink link = replicas.getFirst().createLink(DESTINATION + 0);
        AtomicInteger acknowledged = new AtomicInteger();
        AtomicBoolean editing = new AtomicBoolean(true);
        CompletableFuture<List<Integer>> visits = CompletableFuture.supplyAsync(() -> Together.run(4, i -> {
            int count = 0;
            for (; editing.get(); count++) {
                int known = acknowledged.get();
                assertThat(visit(i, link)).isGreaterThanOrEqualTo(known);
                pause(BETWEEN_VISITS);
            }
            return count;
        }));

        try {
            for (int version = 1; version <= 1_000; version++) {
                patch(version, link, "url", DESTINATION + version);
                acknowledged.set(version);
                assertThat(visit(version + 1, link)).isEqualTo(version);
            }
        } finally {
            editing.set(false);
        }

        assertThat(visits.join()).allMatch(count -> count > 0);
    }

    @Test
    void aSlowReaderCannotPutBackTheOldDestination() throws Exception {
        ShortLink link = replicas.getFirst().createLink(DESTINATION + 0);
        // An edit empties the entry, so that the next visit reads from MySQL.
        patch(0, link, "url", DESTINATION + 1);
        CompletableFuture<Runnable> held = line.holdAnswerWith(link.code());
        CompletableFuture<Integer> slowVisit = CompletableFuture.supplyAsync(() -> visit(1, link));
        Runnable release = held.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);

        patch(0, link, "url", DESTINATION + 2);
        release.run();

        assertThat(slowVisit.join()).as("the visit that began before the edit").isEqualTo(1);
        assertThat(List.of(visit(0, link), visit(1, link))).containsOnly(2);
    }

    @Test
    void clicksInFlightFollowTheirLinkToItsNewGroup() {
        ShortLink link = replicas.getFirst().createLink(DESTINATION + 0);
        List<String> groups = List.of(admin.newGroup(), admin.newGroup());
        Traffic.Ledger ledger;

        try (Traffic traffic = new Traffic(replicas.get(1).port(), link.code())) {
            await().atMost(PATIENCE).until(() -> replicas.getFirst().clicks(link) > 0);
            for (int move = 0; move < 40; move++) {
                traffic.awaitRedirects(50);
                patch(move / 2, link, "groupId", groups.get(move % 2));
            }
            ledger = traffic.stop();
        }

        assertThat(ledger.failed()).isZero();
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(clicks(groups.get(1))).containsOnly(ledger.redirected()));
        assertThat(clicks(groups.getFirst())).containsOnly(0L);
        assertThat(stack.query("SELECT COUNT(*) FROM clicks WHERE link_id = " + link.id()))
                .isEqualTo(Long.toString(ledger.redirected()));
    }

    /** By the group's total, and by its report. */
    private List<Long> clicks(String group) {
        return List.of(
                admin.get("/groups/" + group).jsonPath().getLong("clicks"),
                admin.get("/groups/" + group + "/stats").jsonPath().getLong("totals.clicks"));
    }

    /** Gives the version that the visitor was sent to. */
    private int visit(int replica, ShortLink link) {
        HttpResponse<String> answer = send(request(replica, "/" + link.code()), 302);
        return Integer.parseInt(
                answer.headers().firstValue("Location").orElseThrow().substring(DESTINATION.length()));
    }

    private void patch(int replica, ShortLink link, String field, String value) {
        send(
                request(replica, "/api/v1/links/" + link.id())
                        .header("Authorization", "Bearer " + admin.token())
                        .header("Content-Type", "application/json")
                        .method(
                                "PATCH",
                                HttpRequest.BodyPublishers.ofString("{\"%s\": \"%s\"}".formatted(field, value))),
                200);
    }

    private HttpRequest.Builder request(int replica, String path) {
        return HttpRequest.newBuilder(URI.create(replicas.get(replica % 2).url() + path))
                .timeout(PATIENCE);
    }

    private HttpResponse<String> send(HttpRequest.Builder request, int status) {
        HttpResponse<String> answer = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(status);
        return answer;
    }
}

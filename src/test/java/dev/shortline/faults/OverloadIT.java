package dev.shortline.faults;

import static dev.shortline.testing.Waits.patiently;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.faults.Wire.Reply;
import dev.shortline.faults.Wire.Request;
import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import dev.shortline.testing.Crowd;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Replica.ShortLink;
import dev.shortline.testing.Stack;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A locked table keeps admitted requests waiting, so whatever is answered meanwhile did not queue behind them. The
 * replica has its usual 256 MB of heap, and ends if that runs out.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OverloadIT {
    /** One account's share of SHORTLINE_API_CONCURRENCY. */
    private static final int API_CAPACITY = 512;

    /** The visits that may wait for MySQL: a queue of four batches, and the one in flight. */
    private static final int VISIT_CAPACITY = 2_500;

    /** Were the excess queued instead, it would take twenty seconds to time out, at a batch every two. */
    private static final Duration SOONER_THAN_TIME_OUTS = Duration.ofSeconds(18);

    @AutoClose
    private final Stack stack = new Stack();

    @AutoClose
    private final Wire wire = new Wire();

    private final Replica replica = stack.start();
    private final Api admin = replica.api();
    private final Api owner = admin.createUser();
    private final User user = new User(owner.token());
    private final ShortLink bystander = replica.createLink("https://example.com/bystander");

    @Test
    void threeTimesTooManyCreates() {
        List<Reply> replies = overloadWith(user.send("POST", "/links", Map.of("url", "https://example.com/crowd")));

        long created = replies.stream().filter(reply -> reply.status() == 201).count();
        assertThat(stack.query("SELECT COUNT(*) FROM links WHERE url = 'https://example.com/crowd'"))
                .as("a refused link is not made")
                .isEqualTo(String.valueOf(created));
    }

    @Test
    void threeTimesTooManyEdits() {
        String id = owner.create("/links", Map.of("url", "https://example.com/edited"));

        overloadWith(user.send("PATCH", "/links/" + id, Map.of("title", "Edited")));
    }

    /** Were their places free at once, such clients could queue work, and the requests with it, until the heap is full. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /links       | {"url": "https://example.com/left"}
            /links/batch | {"links": [{"url": "https://example.com/left"}]}
            """)
    void clientsThatHangUpKeepTheirPlacesUntilTheirWorkEnds(String path, String body) throws IOException {
        int clients = 50;
        try (var lock = new TableLock(stack, "links READ")) {
            try (var crowd = new Crowd()) {
                crowd.connect(replica.port(), clients);
                crowd.send(user.send("POST", path, new JsonObject(body)).bytes().toString());
                patiently("their admission").until(() -> replica.metric("shortline_api_active") == clients);
                lock.awaitWaiting("INSERT INTO links");
            }

            patiently("their places to stay taken")
                    .during(Duration.ofSeconds(1))
                    .until(() -> replica.metric("shortline_api_active") >= clients / 2.0);
        }
    }

    /** The largest batches, from many accounts. Together they are larger than the heap. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void tooManyLargeBodies(boolean chunked) {
        Buffer batch = JsonObject.of(
                        "links", Collections.nCopies(1_000, Map.of("url", "https://example.com/" + "x".repeat(16_000))))
                .toBuffer();
        Map<String, String> headers = chunked ? Map.of("Transfer-Encoding", "chunked") : Map.of();

        overload(
                Stream.generate(() -> new User(admin.createUser().token()))
                        .limit(20)
                        .map(sender -> sender.request("POST", "/links/batch", headers, batch))
                        .toList(),
                19);
    }

    /** Each leaves while its body is being parsed. Together the bodies are larger than the heap. */
    @Test
    void largeBodiesWhoseSendersLeaveAtOnce() throws IOException {
        var links = Collections.nCopies(1_000, Map.of("url", "https://example.com/" + "x".repeat(7_000)));
        String batch = user.send("POST", "/links/batch", Map.of("links", links))
                .bytes()
                .toString();

        try (var _ = new TableLock(stack, "links READ")) {
            for (int i = 0; i < 60; i++) {
                try (var sender = new Crowd()) {
                    sender.connect(replica.port(), 1);
                    sender.send(batch);
                }
            }
            assertThat(replica.metric("shortline_api_active")).isLessThan(10);
        }
    }

    /** They never send their last chunk. Together the bodies are larger than the heap. */
    @Test
    void refusedBodiesWhoseSendersStay() throws IOException {
        int size = (1 << 20) + 1;
        String head = "POST /api/v1/sessions HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n";
        String request = head + Integer.toHexString(size) + "\r\n" + " ".repeat(size);

        try (var crowd = new Crowd()) {
            for (int i = 0; i < 300; i++) {
                assertThat(crowd.join(replica.port(), request)).isEqualTo(413);
            }
        }
    }

    /** Each to a link of its own, since visits to one link share a load. */
    @Test
    void threeTimesTooManyVisitsToLinksThatRedisLacks() {
        String groupId = owner.newGroup();
        var drafts = Collections.nCopies(500, Map.of("url", "https://example.com/", "groupId", groupId));
        List<String> codes = new ArrayList<>();
        while (codes.size() < 3 * VISIT_CAPACITY) {
            codes.addAll(owner.post("/links/batch", Map.of("links", drafts)).path("items.link.code"));
        }
        stack.tellRedis("FLUSHALL");

        overloadWithVisits(codes, groupId, "addresses WRITE");
    }

    @Test
    void threeTimesTooManyVisitsToACappedLink() {
        String groupId = owner.newGroup();
        owner.create(
                "/links", Map.of("url", "example.com", "code", "capped", "groupId", groupId, "maxClicks", 100_000));

        overloadWithVisits(Collections.nCopies(3 * VISIT_CAPACITY, "capped"), groupId, "link_caps READ");
    }

    /** Such visits wait for nothing but Redis, so what bounds them is the number of connections. */
    @Test
    void threeTimesTooManyVisitorsOfACachedLink() throws IOException {
        int capacity = 1_000;
        int visitsEach = 20;
        ShortLink link = replica.createLink("https://example.com/popular");
        replica.visit(link.code()).then().statusCode(302);
        Replica small = stack.start(Map.of("MAX_CONNECTIONS", String.valueOf(capacity), "CONSUMERS", "0"));

        try (var crowd = new Crowd()) {
            crowd.connect(small.port(), 3 * capacity);

            assertThat(crowd.visit(link.code(), Browser.FIREFOX, visitsEach).stream()
                            .collect(groupingBy(same -> same, counting())))
                    .isEqualTo(Map.of(Collections.nCopies(visitsEach, 302), (long) capacity, List.of(), 2L * capacity));
        }

        patiently("room for a connection")
                .ignoreExceptions()
                .until(() -> small.visit(link.code()).statusCode() == 302);
        long redirected = (long) capacity * visitsEach + 2;
        small.awaitClicks(() -> replica.clicks(link), redirected, redirected);
        assertThat(small.log()).doesNotContain("ERROR");
        small.kill();
    }

    /** Were each connection to keep the buffer that its head needed, they would fill the heap. */
    @Test
    void thousandsOfConnectionsWithTheLargestHeaders() throws IOException {
        try (var crowd = new Crowd()) {
            crowd.connect(replica.port(), 3 * VISIT_CAPACITY);

            assertThat(crowd.visit(bystander.code(), "x".repeat(20_000), 1))
                    .contains(List.of(302))
                    .isSubsetOf(List.of(List.of(302), List.of()));
        }
    }

    @AfterEach
    void itHasRecovered() {
        replica.awaitIdle();
        String code = owner.post("/links", Map.of("url", "https://example.com/after"))
                .then()
                .statusCode(201)
                .extract()
                .path("code");
        replica.visit(code).then().statusCode(302);
        assertThat(replica.log()).doesNotContain("A request failed", "OutOfMemoryError");
    }

    private List<Reply> overloadWith(Request request) {
        return overload(Collections.nCopies(3 * API_CAPACITY, request), 2 * API_CAPACITY);
    }

    private List<Reply> overload(List<Request> requests, int leastRefused) {
        List<Reply> replies = sendDuringLock("links READ", requests, leastRefused, patiently("the refusals"));
        assertThat(replies.stream().map(OverloadIT::kind).distinct())
                .containsExactlyInAnyOrder("done", "come back later");
        return replies;
    }

    private void overloadWithVisits(List<String> codes, String groupId, String tableAndMode) {
        List<Request> visits = codes.stream()
                .map(code -> Request.get("/" + code, Map.of("User-Agent", Browser.FIREFOX)))
                .toList();
        ConditionFactory quickly = patiently("the refusals").atMost(SOONER_THAN_TIME_OUTS);
        List<Reply> replies = sendDuringLock(tableAndMode, visits, 2 * VISIT_CAPACITY, quickly);

        Map<Integer, Long> statuses = replies.stream().collect(groupingBy(Reply::status, counting()));
        assertThat(statuses).containsOnlyKeys(302, 503);
        assertThat(replies.stream()
                        .filter(reply -> reply.headers().contains("Retry-After"))
                        .count())
                .isEqualTo(statuses.get(503));
        replica.visit(codes.getLast()).then().statusCode(302);
        long redirected = statuses.get(302) + 1;
        replica.awaitClicks(() -> owner.get("/groups/" + groupId).jsonPath().getLong("clicks"), redirected, redirected);
    }

    private List<Reply> sendDuringLock(
            String tableAndMode, List<Request> requests, int leastRefused, ConditionFactory refusals) {
        replica.visit(bystander.code()).then().statusCode(302);
        List<Future<Reply>> pending;
        try (var lock = new TableLock(stack, tableAndMode)) {
            pending = requests.stream()
                    .map(request -> wire.send(replica.port(), request))
                    .toList();
            refusals.until(() -> pending.stream().filter(Future::isComplete).count() >= leastRefused);
            replica.visit(bystander.code()).then().statusCode(302);
            assertThat(pending.stream().anyMatch(reply -> !reply.isComplete()))
                    .as("some were admitted, and still wait")
                    .isTrue();
        }
        return pending.stream().map(Wire::join).toList();
    }

    private static String kind(Reply reply) {
        if (reply.status() == 503 && reply.headers().contains("Retry-After")) {
            return reply.json().getString("detail").contains("too much work")
                    ? "come back later"
                    : reply.body().toString();
        }
        return reply.status() / 100 == 2 ? "done" : reply.status() + " " + reply.body();
    }
}

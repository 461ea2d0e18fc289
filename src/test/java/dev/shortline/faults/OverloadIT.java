package dev.shortline.faults;

import static dev.shortline.faults.Run.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.faults.Wire.Reply;
import dev.shortline.faults.Wire.Request;
import dev.shortline.testing.Api;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Replica.ShortLink;
import dev.shortline.testing.Stack;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.JsonObject;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A locked table keeps admitted requests waiting, so whatever is answered meanwhile did not queue behind them. The
 * replica has its usual 256 MB of heap, and ends if that runs out.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OverloadIT {
    /** One account's share of SHORTLINE_API_CONCURRENCY. */
    private static final int CAPACITY = 512;

    @AutoClose
    private final Stack stack = new Stack();

    @AutoClose
    private final Wire wire = new Wire();

    private final Replica replica = stack.start(Map.of("PASSWORD_COST", "4"));
    private final Api admin = User.admin(replica);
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

    @AfterEach
    void itHasRecovered() {
        patiently("all room to be given back").until(() -> replica.metric("shortline_api_active") == 0);
        String code = owner.post("/links", Map.of("url", "https://example.com/after"))
                .then()
                .statusCode(201)
                .extract()
                .path("code");
        replica.visit(code).then().statusCode(302);
        assertThat(replica.log()).doesNotContain("A request failed", "OutOfMemoryError");
    }

    private List<Reply> overloadWith(Request request) {
        return overload(Collections.nCopies(3 * CAPACITY, request), 2 * CAPACITY);
    }

    private List<Reply> overload(List<Request> requests, int leastRefused) {
        List<Future<Reply>> pending;
        try (var lock = new TableLock(stack, "links READ")) {
            pending = requests.stream()
                    .map(request -> wire.send(replica.port(), request))
                    .toList();
            patiently("the refusals")
                    .until(() -> pending.stream().filter(Future::isComplete).count() >= leastRefused);
            replica.visit(bystander.code()).then().statusCode(302);
            assertThat(pending).as("some were admitted, and still wait").anyMatch(reply -> !reply.isComplete());
        }
        List<Reply> replies = pending.stream().map(Wire::join).toList();
        assertThat(replies.stream().map(OverloadIT::kind).distinct())
                .containsExactlyInAnyOrder("done", "come back later");
        return replies;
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

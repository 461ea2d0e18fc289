package dev.shortline.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.faults.RequestGenerator.Operation;
import dev.shortline.faults.Wire.Reply;
import dev.shortline.faults.Wire.Request;
import dev.shortline.testing.Api;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Site;
import dev.shortline.testing.Stack;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** Whatever is sent to an operation of the OpenAPI document, the answer is a success or the sender's fault. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class GeneratedRequestsIT {
    private static final long SEED = Long.getLong("requests.seed", 1);
    private static final int COUNT = Integer.getInteger("requests.count", 1_500);
    private static final int LONGEST_QUOTE = 400;

    @AutoClose
    private final Stack stack = new Stack();

    @AutoClose
    private final Wire wire = new Wire();

    private final Random random = new Random(SEED);
    private final String mock = Site.shared()
            .page(Site.reply(200, "<title>Mock</title>", "Content-Type", "text/html"))
            .url();
    private final Replica replica = stack.start(Map.of(
            "TRUSTED_PROXIES", Wire.LOOPBACK,
            "OUTBOUND_HOSTS", Wire.LOOPBACK,
            "OUTBOUND_NETWORKS", Wire.LOOPBACK));
    private final Api admin = replica.api();
    private User sender = newSender();
    private final JsonObject document = ask(sender.get("/openapi?format=json")).json();
    private final List<Operation> operations = RequestGenerator.operations(document);
    private final RequestGenerator generator = new RequestGenerator(document, random, mock, this::list);

    /** Comes first, so that its seed decides the data too. */
    @Test
    @Order(1)
    void noRequestGetsA500() {
        Map<String, String> failures = new TreeMap<>();
        Set<Operation> succeeded = new HashSet<>();

        for (int i = 0; i < COUNT; i++) {
            Operation operation = draw();
            Request request = generator.next(operation, sender);
            Reply reply = ask(request);
            if (reply.status() / 100 == 2) {
                succeeded.add(operation);
            } else if (reply.status() / 100 != 4) {
                failures.putIfAbsent(operation + " answered " + reply.status(), quote(request));
            }
            if (reply.status() == 401) {
                replaceLockedOutSender();
            }
        }

        assertThat(failures)
                .as("With seed %d; the causes are in the replica's log", SEED)
                .isEmpty();
        assertThat(replica.log()).doesNotContain("A request failed");
        assertThat(operations.stream().filter(operation -> !succeeded.contains(operation)))
                .as("Requests that are all refused prove little")
                .hasSizeLessThan(operations.size() / 4);
    }

    @Test
    void noSenderWhoHangsUpLeavesAPlaceTaken() throws IOException {
        for (int i = 0; i < COUNT / 5; i++) {
            Operation operation = operations.get(i % operations.size());
            RudeClients.leave(replica, generator.next(operation, sender).bytes(), random);
            replaceLockedOutSender();
        }

        replica.awaitIdle();
        assertThat(replica.log()).doesNotContain("A request failed");
    }

    private void replaceLockedOutSender() {
        if (ask(sender.get("/accounts/me")).status() == 401) {
            sender = newSender();
        }
    }

    /** Deletions are rarer, so that there is something to work on, and signing out loses all of it. */
    private Operation draw() {
        Operation operation = operations.get(random.nextInt(operations.size()));
        int rarity = operation.path().startsWith("/sessions/")
                ? 20
                : operation.method().equals("DELETE") ? 3 : 1;
        return random.nextInt(rarity) == 0 ? operation : draw();
    }

    /** The first administrator is left out: it makes a new sender whenever one has locked itself out. */
    private List<JsonObject> list(String collection) {
        Reply reply = ask(sender.get(collection + "?limit=8"));
        if (reply.status() != 200 || !reply.json().containsKey("items")) {
            return List.of();
        }
        return reply.json().getJsonArray("items").stream()
                .map(JsonObject.class::cast)
                .filter(item -> !"admin".equals(item.getString("username")))
                .toList();
    }

    private User newSender() {
        Api user = admin.createUser();
        admin.patch("/accounts/" + user.id(), Map.of("admin", true)).then().statusCode(200);
        user.create("/links", Map.of("url", mock, "tags", List.of("red")));
        return new User(user.token());
    }

    private Reply ask(Request request) {
        return wire.ask(replica.port(), request);
    }

    private static String quote(Request request) {
        Map<String, String> headers = new TreeMap<>(request.headers());
        headers.keySet().removeAll(Set.of("Authorization", "X-Forwarded-For"));
        String text =
                (request.target() + " " + headers + " " + request.body()).replaceAll("(.{1,12}?)\\1{20,}+", "$1…");
        return text.substring(0, Math.min(text.length(), LONGEST_QUOTE)) + "\n";
    }
}

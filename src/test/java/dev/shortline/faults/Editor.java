package dev.shortline.faults;

import static dev.shortline.testing.Waits.pause;

import dev.shortline.faults.Ledger.Field;
import dev.shortline.faults.Ledger.Link;
import dev.shortline.faults.Ledger.Write;
import dev.shortline.faults.Wire.Request;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;

/**
 * Creates, edits and moves links of its own. Like a careful client, it repeats a request until that is acknowledged.
 * It edits only its newest link, so that a stale destination stays for visitors to find.
 */
final class Editor {
    private static final Duration RETRY_PAUSE = Duration.ofMillis(200);
    private static final int MOST_ATTEMPTS = 1_500;

    /** What the editors of a run share. */
    record Office(Clients clients, Visitors visitors, User owner, List<String> groupIds, AtomicInteger numbers) {}

    private final Office office;
    private final Ledger ledger;
    private final Random random;
    private final IntSupplier replicas;
    private final List<Link> own = new ArrayList<>();

    /** @param replicas says where each request goes */
    Editor(Office office, Random random, IntSupplier replicas) {
        this.office = office;
        this.ledger = office.clients().ledger();
        this.random = random;
        this.replicas = replicas;
    }

    /** One change, and at once a look at it on every replica. */
    void work() {
        int pick = random.nextInt(5);
        if (own.isEmpty() || pick == 0) {
            own.add(create(newUrl()));
        } else if (pick == 1) {
            change(own.get(random.nextInt(own.size())), Field.GROUP, "groupId", anyGroup());
        } else {
            edit(newest());
        }
        office.visitors().visitEverywhere(newest());
    }

    Link create(String url) {
        int number = office.numbers().getAndIncrement();
        String groupId = anyGroup();
        var draft = JsonObject.of("url", url, "groupId", groupId, "title", String.valueOf(number));
        Request request =
                office.owner().request("POST", "/links", Map.of("Idempotency-Key", "link-" + number), draft.toBuffer());
        JsonObject created = insist(request, number, Map.of(Field.URL, url, Field.GROUP, groupId));
        var link = new Link(number, created.getString("id"), created.getString("code"));
        ledger.links.add(link);
        return link;
    }

    void edit(Link link) {
        change(link, Field.URL, "url", newUrl());
    }

    String newUrl() {
        return "https://example.com/" + new UUID(random.nextLong(), random.nextLong());
    }

    private void change(Link link, Field field, String name, String value) {
        Request request = office.owner().send("PATCH", "/links/" + link.id(), Map.of(name, value));
        insist(request, link.number(), Map.of(field, value));
    }

    private JsonObject insist(Request request, int link, Map<Field, String> values) {
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            Clients.Answer answer = office.clients().ask(replicas.getAsInt(), request);
            values.forEach((field, value) -> ledger.writes.add(new Write(link, field, value, answer.exchange())));
            if (answer.exchange().isAcknowledged()) {
                return answer.reply().json();
            }
            pause(RETRY_PAUSE);
        }
        throw new AssertionError("Never acknowledged: " + request.method() + " " + request.target());
    }

    private Link newest() {
        return own.getLast();
    }

    private String anyGroup() {
        return office.groupIds().get(random.nextInt(office.groupIds().size()));
    }
}

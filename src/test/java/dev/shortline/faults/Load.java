package dev.shortline.faults;

import static dev.shortline.testing.Waits.pause;

import dev.shortline.faults.Ledger.Link;
import dev.shortline.faults.Ledger.Reading;
import dev.shortline.testing.Api;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A light, mixed load on every replica: visits, creates, edits, moves and reports. */
final class Load implements AutoCloseable {
    private static final int GROUPS = 3;
    private static final int EDITORS = 3;
    private static final int VISITORS_PER_REPLICA = 3;
    private static final Duration EDITOR_PAUSE = Duration.ofMillis(200);
    private static final Duration READER_PAUSE = Duration.ofMillis(400);

    private final Clients clients;
    private final Ledger ledger;
    private final Visitors visitors;
    private final Editor.Office office;
    private final User stranger;
    private final Random seeds;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> workers = new ArrayList<>();
    private volatile boolean stopped;

    Load(Clients clients, Api admin, long seed) {
        this.clients = clients;
        this.ledger = clients.ledger();
        this.visitors = new Visitors(clients);
        this.seeds = new Random(seed);
        Api owner = admin.createUser();
        List<String> groupIds = Stream.generate(owner::newGroup).limit(GROUPS).toList();
        this.office = new Editor.Office(clients, visitors, new User(owner.token()), groupIds, new AtomicInteger());
        this.stranger = new User(admin.createUser().token());
        visitors.visitEverywhere(newEditor().create("https://example.com/landmark"));
    }

    void start(Duration betweenVisits) {
        for (int i = 0; i < VISITORS_PER_REPLICA * clients.replicas(); i++) {
            int replica = i % clients.replicas();
            repeat(betweenVisits, random -> visitors.visit(replica, visitors.choose(random)));
        }
        for (int i = 0; i < EDITORS; i++) {
            Editor editor = newEditor();
            repeat(EDITOR_PAUSE, random -> editor.work());
        }
        repeat(READER_PAUSE, this::readReport);
    }

    /** Lets the requests in flight finish, and passes on a worker's failure. */
    void stop() throws Exception {
        stopped = true;
        for (Future<?> worker : workers) {
            worker.get();
        }
    }

    Visitors visitors() {
        return visitors;
    }

    User owner() {
        return office.owner();
    }

    Editor newEditor() {
        var random = new Random(seeds.nextLong());
        return new Editor(office, random, () -> random.nextInt(clients.replicas()));
    }

    Editor newEditorAt(int replica) {
        return new Editor(office, new Random(seeds.nextLong()), () -> replica);
    }

    Holdings holdings() {
        return Holdings.read(this::readOrFail, office.groupIds());
    }

    @Override
    public void close() {
        stopped = true;
        threads.shutdownNow();
    }

    private void repeat(Duration rest, Consumer<Random> step) {
        var random = new Random(seeds.nextLong());
        workers.add(threads.submit(() -> {
            while (!stopped) {
                step.accept(random);
                pause(rest);
            }
        }));
    }

    private void readReport(Random random) {
        Link link = visitors.choose(random);
        String scope = random.nextBoolean()
                ? "/links/" + link.id()
                : "/groups/" + office.groupIds().get(random.nextInt(GROUPS));
        boolean byStranger = random.nextInt(3) == 0;
        Clients.Answer answer = clients.ask(
                random.nextInt(clients.replicas()), (byStranger ? stranger : owner()).get(scope + "/stats"));
        ledger.readings.add(new Reading(byStranger, scope, answer.exchange()));
        if (answer.exchange().isAcknowledged()) {
            ledger.reports.add(answer.reply().json());
        }
    }

    private JsonObject readOrFail(String path) {
        Wire.Reply reply = clients.ask(0, owner().get(path)).reply();
        if (reply.status() != 200) {
            throw new AssertionError(path + " answered " + reply);
        }
        return reply.json();
    }
}

package dev.shortline.faults;

import static dev.shortline.testing.Waits.pause;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.faults.Ledger.Link;
import dev.shortline.faults.Ledger.Visit;
import dev.shortline.testing.Replica;
import io.vertx.core.buffer.Buffer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Clients that hang up or trickle. They excuse nothing, and must leave nothing behind. */
final class RudeClients {
    private static final int CLIENTS = 40;
    private static final Duration BETWEEN_BYTES = Duration.ofMillis(6);

    private final Run run;
    private final Visitors visitors;
    private final Random random;

    private record Trickler(Socket socket, int replica, Link link, String address, Buffer request) {}

    RudeClients(Run run, Random random) {
        this.run = run;
        this.visitors = run.load.visitors();
        this.random = random;
    }

    List<Fault> all() {
        return List.of(fault("hang-up", this::hangUp), fault("trickle", this::trickle));
    }

    private interface Rudeness {
        void commit() throws IOException;
    }

    private Fault fault(String name, Rudeness rudeness) {
        return new Fault(name, () -> {
            try {
                rudeness.commit();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            run.replicas.forEach(Replica::awaitIdle);
        });
    }

    private void hangUp() throws IOException {
        User owner = run.load.owner();
        for (int i = 0; i < CLIENTS; i++) {
            int replica = random.nextInt(run.replicas.size());
            Link link = visitors.choose(random);
            String address = visitors.newAddress();
            long start = run.ledger.now();
            leave(replica, Visitors.request(link, address).bytes());
            note(address, link, Visitors.HUNG_UP, new Exchange(replica, start, start, Exchange.UNANSWERED));
            leave(replica, owner.get("/links/" + link.id() + "/stats").bytes());
            leave(
                    replica,
                    owner.send("POST", "/groups", Map.of("name", "Abandoned")).bytes());
        }
    }

    private void leave(int replica, Buffer request) throws IOException {
        leave(run.replicas.get(replica), request, random);
    }

    /** Sends all or most of a request, and goes: politely or with a reset, at once or while it is being served. */
    static void leave(Replica replica, Buffer request, Random random) throws IOException {
        try (Socket socket = connect(replica)) {
            socket.setSoLinger(random.nextBoolean(), 0);
            socket.getOutputStream()
                    .write(request.getBytes(), 0, request.length() - random.nextInt(2) * random.nextInt(30));
            pause(Duration.ofMillis(random.nextInt(1 << random.nextInt(5))));
        }
    }

    /** Visits that arrive a byte at a time must still be answered and counted. */
    private void trickle() throws IOException {
        long start = run.ledger.now();
        var tricklers = new ArrayList<Trickler>();
        for (int i = 0; i < CLIENTS; i++) {
            int replica = i % run.replicas.size();
            Link link = visitors.choose(random);
            String address = visitors.newAddress();
            tricklers.add(new Trickler(
                    connect(run.replicas.get(replica)),
                    replica,
                    link,
                    address,
                    Visitors.request(link, address).bytes()));
        }
        int longest =
                tricklers.stream().mapToInt(one -> one.request().length()).max().orElseThrow();
        for (int at = 0; at < longest; at++) {
            for (Trickler one : tricklers) {
                if (at < one.request().length()) {
                    one.socket().getOutputStream().write(one.request().getByte(at));
                }
            }
            pause(BETWEEN_BYTES);
        }
        for (Trickler one : tricklers) {
            readAnswer(one, start);
        }
    }

    private void readAnswer(Trickler one, long start) throws IOException {
        try (var answer = new BufferedReader(new InputStreamReader(one.socket().getInputStream(), UTF_8))) {
            List<String> head =
                    answer.lines().takeWhile(line -> !line.isEmpty()).toList();
            int status = Integer.parseInt(head.getFirst().split(" ", -1)[1]);
            String location = head.stream()
                    .filter(line -> line.startsWith("location: "))
                    .map(line -> line.substring("location: ".length()))
                    .findAny()
                    .orElse("");
            note(one.address(), one.link(), location, new Exchange(one.replica(), start, run.ledger.now(), status));
        }
    }

    private void note(String address, Link link, String location, Exchange exchange) {
        run.ledger.visits.add(new Visit(address, link.number(), location, exchange));
    }

    private static Socket connect(Replica replica) throws IOException {
        var socket = new Socket(InetAddress.getLoopbackAddress(), replica.port());
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(Wire.PATIENCE_MILLIS);
        return socket;
    }
}

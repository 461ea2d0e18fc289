package dev.shortline.faults;

import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** What the clients of a run were told, and what was broken when. Any thread may add to it. */
final class Ledger {
    /** Made before any fault and never changed, so Redis has it whenever Redis is left alone. */
    static final int LANDMARK = 0;

    /** A link whose creation was acknowledged. Its number is also its title. */
    record Link(int number, String id, String code) {}

    enum Field {
        URL,
        GROUP
    }

    /** One attempt to set a field. A creation sets both. Each link has one writer, who waits for every answer. */
    record Write(int link, Field field, String value, Exchange exchange) {}

    /** Each visit comes from an address of its own, by which its click is known in the log. */
    record Visit(String address, int link, String location, Exchange exchange) {}

    /** A request for a report, by its owner or by a stranger. */
    record Reading(boolean byStranger, String path, Exchange exchange) {}

    final List<Link> links = new CopyOnWriteArrayList<>();
    final Queue<Write> writes = new ConcurrentLinkedQueue<>();
    final Queue<Visit> visits = new ConcurrentLinkedQueue<>();
    final Queue<Reading> readings = new ConcurrentLinkedQueue<>();
    final Queue<JsonObject> reports = new ConcurrentLinkedQueue<>();
    final Queue<String> faults = new ConcurrentLinkedQueue<>();
    final Queue<Outage> outages = new ConcurrentLinkedQueue<>();

    /** The clicks that the replicas' metrics owned up to losing. */
    final AtomicLong dropped = new AtomicLong();

    private final long origin = System.nanoTime();

    long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - origin);
    }
}

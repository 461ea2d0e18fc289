package dev.shortline.faults;

import static dev.shortline.faults.Outage.ALL;
import static dev.shortline.testing.Waits.pause;

import dev.shortline.faults.Outage.Of;
import dev.shortline.testing.Part;
import dev.shortline.testing.Replica;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** Killing and freezing the replicas and the three services. */
final class ProcessFaults {
    /** Longer than any of Kafka's or a connection pool's usual patience. */
    private static final Duration LONG_OUTAGE = Duration.ofSeconds(130);

    private final Run run;
    private final Random random;
    private final Map<Of, Part> services;

    ProcessFaults(Run run, Random random) {
        this.run = run;
        this.random = random;
        this.services = Map.of(Of.MYSQL, run.stack.mysql(), Of.REDIS, run.stack.redis(), Of.KAFKA, run.stack.kafka());
    }

    List<Fault> all() {
        var faults = new ArrayList<Fault>();
        faults.add(new Fault("kill-replica", this::killReplica));
        faults.add(new Fault("freeze-replica", this::freezeReplica));
        for (Of service : List.of(Of.MYSQL, Of.REDIS, Of.KAFKA)) {
            String name = service.name().toLowerCase(Locale.ROOT);
            faults.add(new Fault("kill-" + name, () -> kill(service, () -> last(1_500))));
            faults.add(new Fault("freeze-" + name, () -> freeze(service)));
            faults.add(new Fault("start-without-" + name, () -> startWithout(service)));
        }
        return faults;
    }

    Fault longMySqlOutage() {
        return new Fault("long-mysql-outage", () -> kill(Of.MYSQL, () -> pause(LONG_OUTAGE)));
    }

    private void kill(Of service, Runnable meanwhile) {
        Part part = services.get(service);
        run.outage(service, ALL, () -> {
            part.kill();
            meanwhile.run();
            part.start();
        });
    }

    private void freeze(Of service) {
        run.outage(service, ALL, () -> freeze(services.get(service), 5_000));
    }

    /** At times for longer than its leases, and than its session with Kafka. */
    private void freezeReplica() {
        int victim = random.nextInt(run.replicas.size());
        run.outage(Of.REPLICA, victim, () -> freeze(run.replicas.get(victim), 8_000));
    }

    private void freeze(Part part, int mostMillis) {
        part.freeze();
        last(mostMillis);
        part.thaw();
    }

    private void killReplica() {
        int victim = random.nextInt(run.replicas.size());
        Replica replica = run.replicas.get(victim);
        run.inspect(replica);
        run.outage(Of.REPLICA, victim, () -> {
            replica.kill();
            replica.start();
        });
    }

    /** The replica is only excused until it is ready, and must then redirect with the service still down. */
    private void startWithout(Of service) {
        int victim = random.nextInt(run.replicas.size());
        Replica replica = run.replicas.get(victim);
        run.inspect(replica);
        kill(service, () -> {
            long from = run.ledger.now();
            replica.kill();
            replica.start();
            run.ledger.outages.add(new Outage(Of.REPLICA, victim, from, run.ledger.now(), run.ledger.now()));
            last(1_000);
            run.load.visitors().visit(victim, run.load.visitors().landmark());
        });
    }

    private void last(int mostMillis) {
        pause(Duration.ofMillis(random.nextInt(mostMillis / 10, mostMillis)));
    }
}

package dev.shortline.faults;

import static dev.shortline.faults.Outage.ALL;
import static dev.shortline.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.faults.Outage.Of;
import dev.shortline.testing.Command;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Redis forgets, remembers too much, or is out of one replica's reach. Forgetting excuses nothing. */
final class RedisFaults {
    private static final Duration A_FEW_EDITS = Duration.ofSeconds(1);
    private static final String JUNK =
            "for i = 1, 200 do redis.call('SETEX', 'junk:' .. ARGV[1] .. i, 5, string.rep('x', 4000)) end";

    private final Run run;
    private final Random random;
    private final List<Proxy> networks;

    /** Each replica reaches Redis through its own proxy. */
    RedisFaults(Run run, Random random, List<Proxy> networks) {
        this.run = run;
        this.random = random;
        this.networks = networks;
    }

    List<Fault> all() {
        return List.of(
                new Fault("flush-redis", () -> run.stack.tellRedis("FLUSHALL")),
                new Fault("evicting-redis", this::evict),
                new Fault("full-redis", () -> run.outage(Of.REDIS, ALL, this::refuseWrites)),
                new Fault("restore-redis", this::restore),
                new Fault("cut-from-redis", () -> isolate(Proxy::cut)),
                new Fault("silence-to-redis", () -> isolate(Proxy::silence)));
    }

    /** Another program's keys crowd out entries, tokens, locks and the filter, at random. */
    private void evict() {
        long evicted = info("evicted_keys");
        limit("allkeys-random", info("used_memory") + (2 << 20), () -> {
            for (int round = 0; round < 12; round++) {
                run.stack.tellRedis("EVAL", JUNK, "0", round + ":");
            }
        });
        assertThat(info("evicted_keys")).isGreaterThan(evicted);
    }

    private void refuseWrites() {
        limit("noeviction", 1, () -> pause(A_FEW_EDITS));
    }

    private void limit(String policy, long bytes, Runnable meanwhile) {
        run.stack.tellRedis("CONFIG", "SET", "maxmemory-policy", policy, "maxmemory", String.valueOf(bytes));
        try {
            meanwhile.run();
        } finally {
            run.stack.tellRedis("CONFIG", "SET", "maxmemory-policy", "allkeys-lru", "maxmemory", "512mb");
        }
    }

    /** The snapshot has destinations that were edited since, and a filter that lacks the newest codes. */
    private void restore() {
        run.stack.tellRedis("SAVE");
        try {
            pause(A_FEW_EDITS);
            run.outage(Of.REDIS, ALL, () -> {
                run.stack.redis().kill();
                run.stack.redis().start();
            });
            assertThat(info("rdb_last_load_keys_loaded")).isPositive();
        } finally {
            Command.launcher("eval", "rm \"$home/data/redis/dump.rdb\"");
        }
    }

    /** Nobody else touches the two links that the victim writes meanwhile, so only healing can put them right. */
    private void isolate(Consumer<Proxy> failure) {
        int victim = random.nextInt(networks.size());
        Proxy network = networks.get(victim);
        Editor editor = run.load.newEditorAt(victim);
        Ledger.Link cached = editor.create(editor.newUrl());
        run.outage(Of.REDIS, victim, () -> {
            failure.accept(network);
            editor.edit(cached);
            editor.create(editor.newUrl());
            pause(Duration.ofMillis(random.nextInt(3_000)));
            network.mend();
        });
    }

    private long info(String field) {
        return run.stack
                .tellRedis("INFO")
                .lines()
                .filter(line -> line.startsWith(field + ":"))
                .mapToLong(line -> Long.parseLong(line.substring(field.length() + 1)))
                .sum();
    }
}

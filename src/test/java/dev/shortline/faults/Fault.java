package dev.shortline.faults;

import static dev.shortline.testing.Waits.pause;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Something that goes wrong and is then put right. */
record Fault(String name, Runnable strike) {
    private static final Duration CALM = Duration.ofMillis(600);

    /** So many faults from a pack that is shuffled whenever it runs out, so that each comes about equally often. */
    static List<Fault> deal(List<Fault> pack, int count, Random random) {
        var dealt = new ArrayList<Fault>();
        while (dealt.size() < count) {
            var shuffled = new ArrayList<>(pack);
            Collections.shuffle(shuffled, random);
            dealt.addAll(shuffled);
        }
        return new ArrayList<>(dealt.subList(0, count));
    }

    Fault then(Runnable more) {
        return new Fault(name, () -> {
            strike.run();
            more.run();
        });
    }

    void inflict(Run run) {
        long start = run.ledger.now();
        strike.run();
        run.ledger.faults.add(name);
        System.out.printf("%7d to %7d ms: %s%n", start, run.ledger.now(), name);
        pause(CALM);
        run.load.visitors().visitEverywhere(run.load.visitors().landmark());
    }
}

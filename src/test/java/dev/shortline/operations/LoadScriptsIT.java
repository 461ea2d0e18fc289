package dev.shortline.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Command;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Stack;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Short runs of the k6 scripts, judged for correctness only. */
class LoadScriptsIT {
    @AutoClose
    private final Stack stack = new Stack();

    @Test
    void everyScriptFindsItsClicksAndLinksCounted() {
        Replica replica = stack.start();
        replica.awaitConsumer();

        List<CompletableFuture<Command>> runs = Stream.of("redirects", "creation", "working-day", "spike")
                .map(script ->
                        CompletableFuture.supplyAsync(() -> run(script, replica, 4), task -> new Thread(task).start()))
                .toList();

        assertThat(runs)
                .allSatisfy(run -> assertThat(run.join().outputOfSuccess()).contains("uncounted_clicks"));
    }

    @Test
    void aScriptFailsWhenClicksGoUncounted() {
        Command run = run("redirects", stack.start(Map.of("CONSUMERS", "0")), 0);

        assertThat(run.status()).isNotZero();
        assertThat(run.errors()).contains("thresholds on metrics 'uncounted_clicks' have been crossed");
    }

    private static Command run(String script, Replica replica, int secondsToSettle) {
        var k6 = new ProcessBuilder("./shortline", "load", script, "--quiet");
        k6.environment().put("SHORTLINE_PORT", String.valueOf(replica.port()));
        k6.environment().remove("BASE_URL");
        k6.environment().remove("TOKEN");
        k6.environment()
                .putAll(Map.of(
                        "RATE", "50", "DURATION", "2", "TIMED", "false", "SETTLE", String.valueOf(secondsToSettle)));
        return Command.run(k6);
    }
}

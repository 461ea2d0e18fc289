package dev.shortline.faults;

import static dev.shortline.testing.Waits.patiently;
import static dev.shortline.testing.Waits.pause;

import dev.shortline.testing.Command;
import dev.shortline.testing.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Two Redis servers, and a Sentinel that is quicker to act than by default. */
final class Sentinel {
    private final int port;
    private final List<Integer> nodes;

    Sentinel(Stack stack) throws IOException {
        this.port = stack.reservePorts();
        int first = stack.reservePorts();
        this.nodes = List.of(first, first + 1);
        configure(first, node(first));
        configure(first + 1, node(first + 1) + "replicaof 127.0.0.1 " + first);
        configure(port, """
                sentinel monitor links 127.0.0.1 %d 1
                sentinel down-after-milliseconds links 1500
                sentinel failover-timeout links 5000
                """.formatted(first));
        nodes.forEach(node -> start(node, ""));
        start(port, "--sentinel");
        tell(port, "SENTINEL DEBUG info-period 300 ping-period 200 publish-period 300");
        awaitPair();
    }

    Map<String, String> settings() {
        return Map.of("REDIS_URL", "redis://127.0.0.1:" + port, "REDIS_SENTINEL_MASTER", "links");
    }

    List<Integer> ports() {
        return List.of(port, nodes.getFirst(), nodes.get(1));
    }

    /** The old master comes back empty, and believes that it is still in charge. */
    void killMaster() {
        int old = master();
        Command.launcher("stop", name(old), "KILL");
        awaitSuccessor(old);
        start(old, "");
        awaitNews();
    }

    /** The old master wakes with its old contents, and with the commands that were sent to it meanwhile. */
    void freezeMaster() {
        int old = master();
        Command.launcher("signal", name(old), "STOP");
        awaitSuccessor(old);
        Command.launcher("signal", name(old), "CONT");
        awaitNews();
    }

    /** As for maintenance. For a while, both servers take writes. */
    void switchOver() {
        int old = master();
        patiently("Sentinel to agree")
                .until(() -> tell(port, "SENTINEL FAILOVER links").equals("OK"));
        awaitSuccessor(old);
        awaitNews();
    }

    /** While the old master takes calls, a replica learns of the new one only by asking Sentinel, which it does every second. */
    private static void awaitNews() {
        pause(Duration.ofSeconds(1));
    }

    /** Returns once another failover could succeed. */
    void awaitPair() {
        patiently("a copy of the master")
                .until(() -> tell(port, "SENTINEL REPLICAS links")
                        .matches("(?s).*\nflags\nslave\n.*master-link-status\nok\n.*"));
    }

    private void awaitSuccessor(int old) {
        patiently("a new master").until(() -> master() != old);
    }

    private int master() {
        return Integer.parseInt(
                tell(port, "SENTINEL GET-MASTER-ADDR-BY-NAME links").split("\n", -1)[1]);
    }

    private static String tell(int server, String command) {
        return Command.launcher("eval", "need redis-server; redis-cli -p %d %s".formatted(server, command));
    }

    private static String node(int server) {
        return """
                save ""
                dir data
                dbfilename node-%d.rdb
                repl-diskless-sync-delay 0
                """.formatted(server);
    }

    private static void configure(int server, String lines) throws IOException {
        Files.deleteIfExists(Stack.home().resolve("data/node-" + server + ".rdb"));
        Files.writeString(
                Stack.home().resolve("run/" + name(server) + ".conf"), "bind 127.0.0.1\nport " + server + "\n" + lines);
    }

    private static void start(int server, String options) {
        Command.launcher(
                "eval",
                "need redis-server; spawn %1$s redis-server \"$home/run/%1$s.conf\" %2$s; await_ready %1$s is_listening %3$d"
                        .formatted(name(server), options, server));
    }

    private static String name(int server) {
        return "redis-" + server;
    }
}

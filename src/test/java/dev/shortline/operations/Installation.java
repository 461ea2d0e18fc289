package dev.shortline.operations;

import dev.shortline.testing.Command;
import dev.shortline.testing.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The launcher as a user runs it: with a home and ports of its own, and none of the test run's settings. */
final class Installation implements AutoCloseable {
    static final int PORT = Integer.parseInt(Stack.setting("PORT")) + 90;

    private final Path folder;
    private final Map<String, String> variables = new HashMap<>();
    private final Thread ifInterrupted = new Thread(() -> run("down"));

    Installation(Path folder, Path home) {
        this.folder = folder;
        Runtime.getRuntime().addShutdownHook(ifInterrupted);
        set("SHORTLINE_HOME", home.toString());
        set("SHORTLINE_PORT", String.valueOf(PORT));
        set("SHORTLINE_GEOIP_DATABASE", "");
        set("SHORTLINE_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
    }

    void set(String variable, String value) {
        variables.put(variable, value);
    }

    Command run(String... arguments) {
        return run(new ProcessBuilder(
                Stream.concat(Stream.of("./shortline"), Stream.of(arguments)).toList()));
    }

    /** Runs lines as typed in its folder, up to the first that fails. */
    Command type(String lines) {
        return run(new ProcessBuilder("bash", "-euc", lines));
    }

    private Command run(ProcessBuilder process) {
        process.directory(folder.toFile());
        process.environment().keySet().removeIf(Installation::belongsToTheTestRun);
        process.environment().putAll(variables);
        return Command.run(process);
    }

    static List<Integer> portsInUse() {
        return IntStream.rangeClosed(PORT, PORT + 5)
                .filter(Installation::isListening)
                .boxed()
                .toList();
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(ifInterrupted);
        run("down").outputOfSuccess();
    }

    private static boolean belongsToTheTestRun(String variable) {
        return variable.startsWith("SHORTLINE_") && !variable.equals("SHORTLINE_PACKAGE_SOURCES");
    }

    private static boolean isListening(int port) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }
}

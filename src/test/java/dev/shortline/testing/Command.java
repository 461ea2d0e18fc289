package dev.shortline.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program that a test has run to its end. */
public record Command(List<String> line, int status, String output, String errors) {
    private static final int MINUTES_ALLOWED = 8;

    /** Runs a function of the launcher on the test run's home, and gives what it printed. */
    public static String launcher(String... function) {
        return launcher(Map.of(), function);
    }

    public static String launcher(Map<String, String> variables, String... function) {
        var line = Stream.concat(Stream.of("launcher/call"), Stream.of(function));
        var process = new ProcessBuilder(line.toList());
        process.environment().putAll(variables);
        return run(process).outputOfSuccess();
    }

    public static Command run(ProcessBuilder process) {
        try {
            return runIntoFiles(
                    process, Files.createTempFile("command", ".out"), Files.createTempFile("command", ".err"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    public String outputOfSuccess() {
        if (status != 0) {
            throw new AssertionError("%s ended with %d:%n%s%s".formatted(line, status, output, errors));
        }
        return output.strip();
    }

    private static Command runIntoFiles(ProcessBuilder builder, Path output, Path errors)
            throws IOException, InterruptedException {
        Process process = builder.redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            if (!process.waitFor(MINUTES_ALLOWED, TimeUnit.MINUTES)) {
                throw new AssertionError(builder.command() + " did not end:\n" + Files.readString(errors));
            }
            return new Command(
                    builder.command(), process.exitValue(), Files.readString(output), Files.readString(errors));
        } finally {
            process.destroy();
            Files.delete(output);
            Files.delete(errors);
        }
    }
}

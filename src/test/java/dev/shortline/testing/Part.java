package dev.shortline.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;

/** A process of a {@link Stack}: a service or a replica. Each method returns once it has taken effect. */
public abstract class Part {
    private final String name;

    Part(String name) {
        this.name = name;
    }

    /** Starts it, on the data it had, unless it is running. */
    public abstract void start();

    /** SIGTERM. */
    public void stop() {
        Command.launcher("stop", name);
    }

    /** SIGTERM, without waiting for its end. */
    public void askToStop() {
        Command.launcher("signal", name, "TERM");
    }

    /** SIGKILL. */
    public void kill() {
        Command.launcher("stop", name, "KILL");
    }

    /** SIGSTOP: its connections stay open, and nothing answers on them. */
    public void freeze() {
        Command.launcher("signal", name, "STOP");
    }

    public void thaw() {
        Command.launcher("signal", name, "CONT");
    }

    public long pid() {
        return Long.parseLong(Command.launcher("pid_of", name));
    }

    /** What it has logged since it last started. */
    public String log() {
        try {
            return Files.readString(Stack.home().resolve("logs").resolve(name + ".log"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String name() {
        return name;
    }
}

package dev.shortline.faults;

import static dev.shortline.testing.Waits.patiently;

import dev.shortline.testing.Stack;
import java.util.concurrent.CompletableFuture;

/** Keeps statements on one table waiting until it is closed, while MySQL itself stays well. */
final class TableLock implements AutoCloseable {
    private static final String HOLD = "DO SLEEP(120)";

    private final Stack stack;
    private final CompletableFuture<String> holder;

    /** Such as {@code clicks READ}. */
    TableLock(Stack stack, String tableAndMode) {
        this.stack = stack;
        this.holder = CompletableFuture.supplyAsync(
                () -> stack.query("LOCK TABLES " + tableAndMode + "; " + HOLD), task -> new Thread(task).start());
        awaitWaiting(HOLD);
    }

    void awaitWaiting(String statement) {
        patiently(statement).until(() -> !sessionsRunning(statement).isEmpty());
    }

    /** MariaDB reports an interrupted sleep as an error. */
    @Override
    public void close() {
        stack.query("KILL QUERY " + sessionsRunning(HOLD));
        holder.exceptionally(interrupted -> "").join();
    }

    private String sessionsRunning(String statement) {
        return stack.query("SELECT id FROM information_schema.processlist WHERE info LIKE '" + statement + "%'");
    }
}

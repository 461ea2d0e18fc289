package dev.shortline.platform.sql;

import dev.shortline.platform.Breaker;
import dev.shortline.platform.Futures;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.SqlConnection;
import java.time.Duration;
import java.util.function.Function;

/**
 * A pool of the plain reactive client. A transaction runs to its end even if its subscriber goes away, and runs again
 * when MySQL picks it as a deadlock's victim, so its work must touch nothing but the database.
 */
public final class Sql extends Statements {
    static final int DEADLOCK_RETRIES = 4;

    private static final String SNAPSHOT = """
            SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;
            START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY""";

    private final Pool pool;

    Sql(Pool pool, Duration deadline, Breaker breaker) {
        super(pool, deadline, breaker);
        this.pool = pool;
    }

    public boolean isDown() {
        return breaker.isDown();
    }

    /** At the level read committed: lock what must not change with {@code FOR UPDATE} or {@code LOCK IN SHARE MODE}. */
    public <T> Uni<T> transaction(Function<Statements, Uni<T>> work) {
        return between("BEGIN", work);
    }

    /** Reads that all see the database at one moment. */
    public <T> Uni<T> snapshot(Function<Statements, Uni<T>> work) {
        return between(SNAPSHOT, work);
    }

    /** Runs the statements as one transaction, in one round trip. */
    public Uni<Void> atomically(SqlText statements) {
        return connected(tx -> tx.run(new SqlText("BEGIN;").add(statements).add(";COMMIT")))
                .replaceWithVoid();
    }

    private <T> Uni<T> between(String begin, Function<Statements, Uni<T>> work) {
        return connected(
                tx -> tx.run(new SqlText(begin)).chain(() -> work.apply(tx)).call(() -> tx.run(new SqlText("COMMIT"))));
    }

    private <T> Uni<T> connected(Function<Statements, Uni<T>> work) {
        return Futures.uni(() -> connect().compose(connection -> use(connection, work)))
                .onFailure(SqlErrors::isDeadlock)
                .retry()
                .atMost(DEADLOCK_RETRIES);
    }

    /** The pool has its own deadline for this wait; a second one here could abandon a connection that comes late. */
    private Future<SqlConnection> connect() {
        return breaker.call(
                () -> pool.getConnection().recover(failure -> Future.failedFuture(breaker.suspect(failure))));
    }

    private <T> Future<T> use(SqlConnection connection, Function<Statements, Uni<T>> work) {
        Statements tx = new Statements(connection, deadline, breaker);
        return Futures.start(Uni.createFrom().deferred(() -> work.apply(tx)))
                .onSuccess(result -> connection.close())
                .onFailure(failure -> rollBack(connection));
    }

    /** Queues behind a statement that timed out, so the pool never hands out a connection in mid-transaction. */
    private static void rollBack(SqlConnection connection) {
        connection.query("ROLLBACK").execute().onComplete(done -> connection.close());
    }
}

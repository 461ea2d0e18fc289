package dev.shortline.platform.sql;

import dev.shortline.platform.Breaker;
import dev.shortline.platform.Futures;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import io.vertx.sqlclient.SqlClient;
import io.vertx.sqlclient.Tuple;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Runs statements on a pool or inside one transaction. Each has a deadline, and fails with {@code Unavailable} when
 * MySQL does not answer. {@code Instant} parameters are bound as UTC.
 */
public class Statements {
    private final SqlClient client;
    final Duration deadline;
    final Breaker breaker;

    Statements(SqlClient client, Duration deadline, Breaker breaker) {
        this.client = client;
        this.deadline = deadline;
        this.breaker = breaker;
    }

    public Uni<RowSet<Row>> run(String sql, @Nullable Object... parameters) {
        return Futures.uni(
                () -> send(connection -> connection.preparedQuery(sql).execute(tuple(parameters))));
    }

    /** Sends the text as it is, unprepared. It may hold several statements; the first failure ends them. */
    public Uni<RowSet<Row>> run(SqlText text) {
        return Futures.uni(
                () -> send(connection -> connection.query(text.toString()).execute()));
    }

    /** Gives the number of rows that the statement matched. */
    public Uni<Integer> update(String sql, @Nullable Object... parameters) {
        return run(sql, parameters).map(RowSet::rowCount);
    }

    public <T> Uni<List<T>> list(Function<Row, T> read, String sql, @Nullable Object... parameters) {
        return run(sql, parameters).map(rows -> readAll(rows, read));
    }

    public <T> Uni<List<T>> list(Function<Row, T> read, SqlText text) {
        return run(text).map(rows -> readAll(rows, read));
    }

    public <T> Uni<Optional<T>> first(Function<Row, T> read, String sql, @Nullable Object... parameters) {
        return list(read, sql, parameters).map(found -> found.stream().findFirst());
    }

    public <K, V> Uni<Map<K, V>> map(Function<Row, K> key, Function<Row, V> value, SqlText text) {
        return Uni.createFrom()
                .<Map<K, V>>item(HashMap::new)
                .call(found -> each(text, row -> found.put(key.apply(row), value.apply(row))));
    }

    /** Hands over each row as it arrives, and keeps none. */
    public Uni<Void> each(SqlText text, Consumer<Row> read) {
        Collector<Row, ?, Consumer<Row>> passOn = Collector.of(() -> read, Consumer::accept, (one, same) -> one);
        return Futures.uni(() -> send(connection ->
                        connection.query(text.toString()).collecting(passOn).execute()))
                .replaceWithVoid();
    }

    <T> Future<T> guarded(Supplier<Future<T>> call) {
        return breaker.call(() -> call.get()
                .timeout(deadline.toMillis(), TimeUnit.MILLISECONDS)
                .recover(failure ->
                        Future.failedFuture(SqlErrors.isOutage(failure) ? breaker.suspect(failure) : failure)));
    }

    /** A pool's own {@code query} leaves its timer running when it cannot connect, which then logs an error. */
    private <T> Future<T> send(Function<SqlClient, Future<T>> statement) {
        return guarded(
                () -> client instanceof Pool pool ? pool.withConnection(statement::apply) : statement.apply(client));
    }

    private static Tuple tuple(@Nullable Object[] parameters) {
        Tuple tuple = Tuple.tuple();
        for (Object parameter : parameters) {
            tuple.addValue(parameter instanceof Instant time ? Utc.local(time) : parameter);
        }
        return tuple;
    }

    private static <T> List<T> readAll(RowSet<Row> rows, Function<Row, T> read) {
        List<T> values = new ArrayList<>(rows.size());
        rows.forEach(row -> values.add(read.apply(row)));
        return values;
    }
}

package dev.shortline.platform.sql;

import dev.shortline.platform.Breaker;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.reactive.mysql.client.MySQLPoolCreator;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.mysqlclient.MySQLBuilder;
import io.vertx.mysqlclient.MySQLConnectOptions;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.PoolOptions;
import io.vertx.sqlclient.SqlConnection;
import jakarta.enterprise.inject.Instance;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Opens every MySQL pool from the one configured datasource. Work that must not starve other work, such as reports,
 * ingestion and cache misses, takes a pool of its own.
 */
@Singleton
public final class Pools implements MySQLPoolCreator {
    private static final Duration DEADLINE = Duration.ofSeconds(10);
    private static final Duration PROBE_DEADLINE = Duration.ofSeconds(2);
    private static final Duration IDLE = Duration.ofSeconds(60);
    private static final int MOST_WAITING = 1_000;

    /** Read committed takes no gap locks, which would make unrelated writers deadlock. */
    private static final String SESSION = """
            SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED;
            SET time_zone = '+00:00', innodb_lock_wait_timeout = 10""";

    private final Vertx vertx;
    private final Instance<Pool> shared;
    private final Breaker breaker;
    private volatile @Nullable MySQLConnectOptions server;
    private volatile @Nullable Pool probes;

    Pools(Vertx vertx, Instance<Pool> shared, Migrations migrations, MeterRegistry metrics) {
        this.vertx = vertx;
        this.shared = shared;
        this.breaker = new Breaker("MySQL", vertx, metrics, this::probe);
        breaker.holdUntil(migrations.done());
    }

    /** Called by Quarkus for the shared pool, which Panache and the injected {@link Sql} use. */
    @Override
    public Pool create(Input input) {
        server = input.mySQLConnectOptionsList().getFirst();
        probes = pool("probe", 1, PROBE_DEADLINE);
        return pool("shared", input.poolOptions().getMaxSize(), DEADLINE);
    }

    @Produces
    @Singleton
    Sql shared() {
        return new Sql(sharedPool(), DEADLINE, breaker);
    }

    /** The deadline bounds each statement, and the wait for a connection. */
    public Sql open(String name, int size, Duration deadline) {
        sharedPool();
        return new Sql(pool(name, size, deadline), deadline, breaker);
    }

    /** Quarkus creates the pool, and so reveals the server's address, only on its first use. */
    private Pool sharedPool() {
        Pool pool = shared.get();
        pool.size();
        return pool;
    }

    private Pool pool(String name, int size, Duration deadline) {
        PoolOptions options = new PoolOptions()
                .setName(name)
                .setMaxSize(size)
                .setMaxWaitQueueSize(MOST_WAITING)
                .setConnectionTimeoutUnit(TimeUnit.MILLISECONDS)
                .setConnectionTimeout((int) deadline.toMillis())
                .setIdleTimeout((int) IDLE.toSeconds());
        return MySQLBuilder.pool()
                .using(vertx)
                .with(options)
                .connectingTo(connection(deadline))
                .withConnectHandler(Pools::prepareSession)
                .build();
    }

    /** A socket that stays silent long after the deadline is closed, or a vanished server would keep it for ever. */
    private MySQLConnectOptions connection(Duration deadline) {
        MySQLConnectOptions options = new MySQLConnectOptions(Objects.requireNonNull(server));
        options.setConnectTimeout((int) PROBE_DEADLINE.toMillis());
        options.setReadIdleTimeout((int) deadline.multipliedBy(5).toSeconds());
        return options;
    }

    /** Closing is what hands a new connection to its pool. */
    private static void prepareSession(SqlConnection connection) {
        connection.query(SESSION).execute().onComplete(done -> connection.close());
    }

    private Future<?> probe() {
        return Objects.requireNonNull(probes)
                .withConnection(connection -> connection.query("SELECT 1").execute())
                .timeout(PROBE_DEADLINE.toMillis(), TimeUnit.MILLISECONDS);
    }
}

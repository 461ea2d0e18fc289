package dev.shortline.platform.sql;

import dev.shortline.platform.Background;
import dev.shortline.platform.Unavailable;
import io.quarkus.flyway.FlywayDataSource;
import io.quarkus.logging.Log;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.vertx.VertxContextSupport;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Supplier;
import org.flywaydb.core.Flyway;

/**
 * Brings the schema up to date at start-up. Replicas that start together take turns, by Flyway's lock.
 *
 * <p>A replica that cannot reach MySQL starts all the same, to serve what Redis holds, and migrates once it can; until
 * then it treats MySQL as down. A MySQL that answers and refuses, such as for a wrong password, stops it.
 */
@Singleton
public final class Migrations {
    private static final long RETRY_MILLIS = 1_000;

    private final Flyway flyway;
    private final Vertx vertx;
    private final Background background;
    private final Promise<Void> done = Promise.promise();

    Migrations(@FlywayDataSource("migrations") Flyway flyway, Vertx vertx, Background background) {
        this.flyway = flyway;
        this.vertx = vertx;
        this.background = background;
    }

    /** For start-up work that needs the schema. It is awaited, unless MySQL is away: then it is done once it can be. */
    public void afterwards(String name, Supplier<Uni<Void>> work) throws Throwable {
        if (!isDone()) {
            done().onSuccess(migrated -> keepTrying(name, work));
            return;
        }
        try {
            VertxContextSupport.subscribeAndAwait(work);
        } catch (Unavailable goneAgain) {
            keepTrying(name, work);
        }
    }

    private void keepTrying(String name, Supplier<Uni<Void>> work) {
        background.once(
                name,
                () -> work.get()
                        .onFailure(Unavailable.class)
                        .invoke(() -> vertx.setTimer(RETRY_MILLIS, later -> keepTrying(name, work))));
    }

    public boolean isDone() {
        return done().succeeded();
    }

    Future<Void> done() {
        return done.future();
    }

    void start(@Observes @Priority(1) StartupEvent event) {
        if (!migrateIfReachable()) {
            Log.warn("MySQL cannot be reached at SHORTLINE_MYSQL_URL. Until it can, only links in Redis are served.");
            retryLater();
        }
    }

    private void retryLater() {
        vertx.timer(RETRY_MILLIS)
                .compose(later -> vertx.executeBlocking(this::migrateIfReachable, false))
                .onSuccess(this::retryUnless)
                .onFailure(Migrations::giveUp);
    }

    private void retryUnless(boolean migrated) {
        if (!migrated) {
            retryLater();
        }
    }

    private boolean migrateIfReachable() {
        if (!isReachable()) {
            return false;
        }
        flyway.migrate();
        done.complete();
        return true;
    }

    /** SQL states 28 and 42 are a refused sign-in and an unknown or forbidden database. */
    @SuppressWarnings("UnusedException") // Without a cause, Quarkus prints the message alone.
    private boolean isReachable() {
        try (Connection connection = flyway.getConfiguration().getDataSource().getConnection()) {
            return connection.isValid(2);
        } catch (SQLException failure) {
            if (String.valueOf(failure.getSQLState()).matches("(28|42).*")) {
                throw new ConfigurationException("MySQL refused SHORTLINE_MYSQL_URL: " + failure.getMessage());
            }
            return false;
        }
    }

    private static void giveUp(Throwable failure) {
        Log.error("The schema could not be migrated", failure);
        Quarkus.asyncExit(1);
    }
}

package dev.shortline.platform.sql;

import dev.shortline.platform.Futures;
import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.function.Supplier;

/**
 * Runs work with Panache entities under the rules of {@link Sql}: a deadline, the breaker, another go after a deadlock,
 * and no cancellation. A client that hangs up would otherwise close the session under a statement in flight.
 */
@Singleton
public final class Entities {
    private final Sql sql;

    Entities(Sql sql) {
        this.sql = sql;
    }

    public <T> Uni<T> read(Supplier<Uni<T>> work) {
        return guarded(() -> Panache.withSession(work));
    }

    public <T> Uni<T> transaction(Supplier<Uni<T>> work) {
        return guarded(() -> Panache.withTransaction(work))
                .onFailure(SqlErrors::isDeadlock)
                .retry()
                .atMost(Sql.DEADLOCK_RETRIES);
    }

    private <T> Uni<T> guarded(Supplier<Uni<T>> session) {
        return Futures.uni(() -> sql.guarded(() -> Futures.start(session.get())));
    }
}

package dev.shortline.stats.report;

import dev.shortline.platform.SideLoop;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.Statements;
import dev.shortline.stats.StatsSettings;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.DatabaseException;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Function;

/** The few connections and the thread that reports and the click log may use, so that they cannot hold up redirects. */
@Singleton
final class ReportPool {
    /** A snapshot cannot read a partition that was made after it began. */
    private static final int TABLE_CHANGED = 1412;

    private final Sql sql;
    private final SideLoop loop;
    private final Duration deadline;

    ReportPool(Pools pools, SideLoop loop, StatsSettings settings) {
        this.loop = loop;
        this.deadline = settings.reportDeadline();
        this.sql = pools.open("reports", settings.reportConnections(), deadline);
    }

    /** Reads in one snapshot. At the deadline the statement under way is the last. */
    <T> Uni<T> read(Function<Statements, Uni<T>> work) {
        return loop.run(sql.snapshot(snapshot -> work.apply(snapshot)
                        .ifNoItem()
                        .after(deadline)
                        .failWith(() ->
                                Problem.unavailable("This took too long. Try again, or ask for a shorter range."))))
                .onFailure(failure ->
                        failure instanceof DatabaseException refusal && refusal.getErrorCode() == TABLE_CHANGED)
                .retry()
                .atMost(3);
    }
}

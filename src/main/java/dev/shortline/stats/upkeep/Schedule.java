package dev.shortline.stats.upkeep;

import dev.shortline.platform.Background;
import dev.shortline.platform.lock.Locks;
import dev.shortline.stats.Eraser;
import dev.shortline.stats.Retention;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.YearMonth;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The background work of statistics. Each job runs on one replica at a time, among those that store clicks. */
@Singleton
final class Schedule {
    private final Background background;
    private final Locks locks;
    private final Refresher refresher;
    private final Eraser eraser;
    private final Partitions partitions;
    private final Retention retention;
    private final Clock clock;

    Schedule(
            Background background,
            Locks locks,
            Refresher refresher,
            Eraser eraser,
            Partitions partitions,
            Retention retention,
            Clock clock) {
        this.background = background;
        this.locks = locks;
        this.refresher = refresher;
        this.eraser = eraser;
        this.partitions = partitions;
        this.retention = retention;
        this.clock = clock;
    }

    void start(
            @Observes StartupEvent event,
            @ConfigProperty(name = "shortline.consumers", defaultValue = "1") int consumers) {
        if (consumers > 0) {
            background.every("summaries", Duration.ofMillis(500), this::refresh);
            background.every("purges", Duration.ofSeconds(5), () -> locks.ifFree("purges", eraser::erasePurged));
            background.every("partitions", Duration.ofMinutes(15), () -> locks.ifFree("partitions", this::partition));
        }
    }

    /** With Redis down several replicas may do the same work, which costs time and nothing else. */
    private Uni<?> refresh() {
        return refresher
                .hasWork()
                .chain(due -> due
                        ? locks.ifFreeOrDown("summaries", refresher::refreshDue)
                        : Uni.createFrom().item(false));
    }

    private Uni<Void> partition() {
        return partitions.maintain(YearMonth.now(clock), retention.oldestKept());
    }
}

package dev.shortline.platform;

import dev.shortline.platform.redis.RedisCalls;
import dev.shortline.platform.sql.Migrations;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/**
 * Tells a MySQL that is down from a MySQL address that is wrong, which look the same to a new replica. Replicas that have
 * reached MySQL keep a note of its address in Redis. One that has not is ready only if it finds that note: it then
 * serves what Redis holds, as well as any other can. Once ready, a replica stays so through every outage.
 */
@Readiness
@Singleton
final class ReadyCheck implements HealthCheck {
    /** The note is written again and again, since Redis may forget. */
    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** Longer than any link stays in Redis. */
    private static final Duration KEPT = Duration.ofDays(2);

    private final Migrations migrations;
    private final RedisCalls redis;
    private final String note;
    private volatile boolean reachedByAnother;

    /** This form of the address has no password in it. */
    ReadyCheck(
            Migrations migrations,
            RedisCalls redis,
            @ConfigProperty(name = "quarkus.datasource.migrations.jdbc.url") String address) {
        this.migrations = migrations;
        this.redis = redis;
        this.note = redis.key("reached:" + address);
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("SHORTLINE_MYSQL_URL has been reached")
                .status(migrations.isDone() || reachedByAnother)
                .build();
    }

    void start(@Observes StartupEvent event, Background background) {
        background.every("readiness", PAUSE, () -> migrations.isDone() ? leaveNote() : lookForNote());
    }

    private Uni<?> leaveNote() {
        return redis.send(Request.cmd(Command.SETEX, note, KEPT.toSeconds(), ""));
    }

    private Uni<?> lookForNote() {
        return redis.send(Request.cmd(Command.EXISTS, note))
                .invoke(found -> reachedByAnother = reachedByAnother || found.toBoolean());
    }
}

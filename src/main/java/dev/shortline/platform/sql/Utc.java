package dev.shortline.platform.sql;

import io.vertx.sqlclient.Row;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code DATETIME} columns have no zone; ours all hold UTC. */
public final class Utc {
    private Utc() {}

    public static LocalDateTime local(Instant time) {
        return LocalDateTime.ofInstant(time, ZoneOffset.UTC);
    }

    public static Instant time(Row row, String column) {
        return Objects.requireNonNull(timeOrNull(row, column));
    }

    public static @Nullable Instant timeOrNull(Row row, String column) {
        LocalDateTime time = row.getLocalDateTime(column);
        return time == null ? null : time.toInstant(ZoneOffset.UTC);
    }
}

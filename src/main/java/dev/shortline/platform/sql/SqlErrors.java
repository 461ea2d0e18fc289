package dev.shortline.platform.sql;

import io.vertx.core.VertxException;
import io.vertx.core.http.ConnectionPoolTooBusyException;
import io.vertx.core.impl.NoStackTraceThrowable;
import io.vertx.sqlclient.DatabaseException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;

/** What a failure from MySQL means, whether the plain client or Hibernate reports it. */
public final class SqlErrors {
    private static final int NO_CODE = 0;
    private static final int DUPLICATE_KEY = 1062;
    private static final int DEADLOCK = 1213;
    private static final int MISSING_PARENT = 1452;

    /** Too many connections, shutting down, lock wait over, read-only, interrupted, killed, out of time (twice). */
    private static final Set<Integer> TRANSIENT = Set.of(1040, 1053, 1205, 1290, 1317, 1927, 1969, 3024);

    private SqlErrors() {}

    public static boolean isDuplicate(Throwable failure) {
        return hasCode(failure, DUPLICATE_KEY);
    }

    public static boolean isMissingParent(Throwable failure) {
        return hasCode(failure, MISSING_PARENT);
    }

    public static boolean isDeadlock(Throwable failure) {
        return hasCode(failure, DEADLOCK);
    }

    /** MySQL gave no answer, or one that says to come back later. */
    public static boolean isOutage(Throwable failure) {
        return anyCause(
                failure,
                cause -> cause instanceof IOException
                        || cause instanceof TimeoutException
                        || cause instanceof ConnectionPoolTooBusyException
                        || cause instanceof NoStackTraceThrowable
                        || TRANSIENT.contains(code(cause))
                        || (cause instanceof VertxException && code(cause) == NO_CODE));
    }

    private static boolean hasCode(Throwable failure, int code) {
        return anyCause(failure, cause -> code(cause) == code);
    }

    /** Hibernate replaces the client's exception by a JDBC one. */
    private static int code(Throwable failure) {
        if (failure instanceof DatabaseException refusal) {
            return refusal.getErrorCode();
        }
        return failure instanceof SQLException refusal ? refusal.getErrorCode() : NO_CODE;
    }

    private static boolean anyCause(Throwable failure, Predicate<Throwable> test) {
        return test.test(failure) || (failure.getCause() != null && anyCause(failure.getCause(), test));
    }
}

package dev.shortline.platform.redis;

import dev.shortline.platform.Breaker;
import dev.shortline.platform.Deployment;
import dev.shortline.platform.Futures;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The only way to Redis. Every call has a deadline, and every failure is {@code Unavailable}: Redis holds nothing that
 * is not also somewhere else, so its callers all have a way on without it.
 */
@Singleton
public final class RedisCalls {
    private static final long DEADLINE_MILLIS = 1_000;
    private static final long DEADLINE_WHEN_DOWN_MILLIS = 250;

    private final Redis redis;
    private final String prefix;
    private final Breaker breaker;

    RedisCalls(Redis redis, Deployment deployment, Vertx vertx, MeterRegistry metrics) {
        this.redis = redis;
        this.prefix = deployment.name() + ":";
        this.breaker = new Breaker("Redis", vertx, metrics, this::probe);
    }

    /** The deployment's own name for a key. */
    public String key(String name) {
        return prefix + name;
    }

    public boolean isDown() {
        return breaker.isDown();
    }

    public Uni<Response> send(Request request) {
        return Futures.uni(
                () -> breaker.call(() -> timed(request, DEADLINE_MILLIS).recover(this::unavailable)));
    }

    /** Arguments are {@code byte[]}, or else sent as their text. */
    public Uni<Response> run(Script script, List<String> keys, List<?> arguments) {
        return Futures.uni(() -> start(script, keys, arguments));
    }

    /** As {@link #run}, starting now. */
    public Future<Response> start(Script script, List<String> keys, List<?> arguments) {
        return breaker.call(() -> evaluate(script, keys, arguments, DEADLINE_MILLIS));
    }

    /**
     * As {@link #start}, but tries even while Redis counts as down. That may be the view of this replica alone, if it has
     * stalled, and a full Redis still serves what it has.
     */
    public Future<Response> insist(Script script, List<String> keys, List<?> arguments) {
        return evaluate(script, keys, arguments, isDown() ? DEADLINE_WHEN_DOWN_MILLIS : DEADLINE_MILLIS);
    }

    private Future<Response> evaluate(Script script, List<String> keys, List<?> arguments, long millis) {
        return timed(request(Command.EVALSHA, script.digest(), keys, arguments), millis)
                .recover(failure -> isUnknownScript(failure)
                        ? timed(request(Command.EVAL, script.source(), keys, arguments), millis)
                        : Future.failedFuture(failure))
                .recover(this::unavailable);
    }

    /** A write, so that a server that is full or has become a replica counts as down. */
    private Future<Response> probe() {
        return timed(Request.cmd(Command.SETEX, key("probe"), 1, ""), DEADLINE_MILLIS);
    }

    private Future<Response> timed(Request request, long millis) {
        return redis.send(request).timeout(millis, TimeUnit.MILLISECONDS);
    }

    private Future<Response> unavailable(Throwable failure) {
        return Future.failedFuture(breaker.suspect(failure));
    }

    private static boolean isUnknownScript(Throwable failure) {
        return String.valueOf(failure.getMessage()).startsWith("NOSCRIPT");
    }

    private static Request request(Command command, String script, List<String> keys, List<?> arguments) {
        Request request = Request.cmd(command).arg(script).arg(keys.size());
        keys.forEach(request::arg);
        for (Object argument : arguments) {
            if (argument instanceof byte[] bytes) {
                request.arg(bytes);
            } else {
                request.arg(argument.toString());
            }
        }
        return request;
    }
}

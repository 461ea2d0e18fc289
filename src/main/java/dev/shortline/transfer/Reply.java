package dev.shortline.transfer;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Problems;
import io.quarkus.logging.Log;
import io.vertx.core.AsyncResult;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/**
 * The body of a 200 that a job writes at the client's pace. Until its first bytes have left, a failure is answered as
 * any other. Afterwards it breaks the connection, which is HTTP's only way to say that a body is not whole.
 */
final class Reply extends OutputStream {
    private static final int CHUNK = 64 << 10;
    private static final long STALL_SECONDS = 120;

    private final HttpConnection connection;
    private final HttpServerResponse response;
    private final Map<String, String> headers;
    private Buffer unsent = Buffer.buffer();
    private Future<Void> sending = Future.succeededFuture();

    Reply(HttpServerRequest request, Map<String, String> headers) {
        this.connection = request.connection();
        this.response = request.response();
        this.headers = headers;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        unsent.appendBytes(bytes, offset, length);
        if (unsent.length() >= CHUNK) {
            awaitSent();
            sending = send(unsent);
            unsent = Buffer.buffer(2 * CHUNK);
        }
    }

    /** A space before JSON means nothing, but keeps this server and proxies from closing a silent connection. */
    void keepAlive() {
        if (!response.closed()) {
            send(Buffer.buffer(" "));
        }
    }

    boolean hasStarted() {
        return response.headWritten();
    }

    /** Stops a job whose result nobody waits for. */
    void requireClient() {
        if (response.closed()) {
            throw Problem.clientLeft();
        }
    }

    /** Tells whether the body was ended, rather than broken off. */
    Future<Boolean> end(AsyncResult<?> job) {
        if (job.succeeded()) {
            return withHeaders().end(unsent).otherwiseEmpty().map(true);
        } else if (!hasStarted()) {
            return Future.failedFuture(job.cause());
        }
        Log.infof("A transfer was broken off: %s", Problems.explain(job.cause()).getMessage());
        response.write(unsent);
        // Resetting the response would close it too, but silence the handlers that give back the request's room.
        connection.close();
        return Future.succeededFuture(false);
    }

    private synchronized Future<Void> send(Buffer bytes) {
        return hasStarted()
                ? response.write(bytes)
                : withHeaders().setChunked(true).write(bytes);
    }

    private HttpServerResponse withHeaders() {
        if (!hasStarted()) {
            response.putHeader("Cache-Control", "no-store").putHeader("X-Accel-Buffering", "no");
            headers.forEach(response::putHeader);
        }
        return response;
    }

    private void awaitSent() {
        try {
            sending.toCompletionStage()
                    .toCompletableFuture()
                    .orTimeout(STALL_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException goneOrStalled) {
            sending = Future.failedFuture(goneOrStalled);
            throw Problem.clientLeft();
        }
    }
}

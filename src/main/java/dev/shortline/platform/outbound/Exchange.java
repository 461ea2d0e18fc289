package dev.shortline.platform.outbound;

import dev.shortline.platform.Unavailable;
import dev.shortline.platform.outbound.NoAnswer.Reason;
import io.quarkus.logging.Log;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import java.net.InetAddress;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** One call, from its first look-up to the last byte that it wants. Every hop passes the guard. */
final class Exchange {
    private static final String USER_AGENT = "Mozilla/5.0 (compatible; Shortline)";
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    record Request(
            HttpMethod method,
            String url,
            Map<String, String> headers,
            @Nullable Buffer body) {}

    private final Context context;
    private final HttpClient http;
    private final Guard guard;
    private final Limits limits;
    private final Request request;
    private final Promise<Reply> outcome = Promise.promise();
    private volatile @Nullable HttpClientRequest connected;

    Exchange(Context context, HttpClient http, Guard guard, Limits limits, Request request) {
        this.context = context;
        this.http = http;
        this.guard = guard;
        this.limits = limits;
        this.request = request;
    }

    Future<Reply> run() {
        long timer = context.owner().setTimer(limits.deadline().toMillis(), expired -> fail(new TimeoutException()));
        Future.succeededFuture(request.url())
                .compose(url -> visit(Hop.first(url), 0))
                .onComplete(outcome::tryComplete, this::fail);
        return outcome.future().andThen(done -> context.owner().cancelTimer(timer));
    }

    private Future<Reply> visit(Hop hop, int redirects) {
        return guard.addresses(hop.host(), context)
                .compose(addresses -> connect(hop, addresses.iterator()))
                .compose(connection -> send(connection).compose(response -> receive(hop, response, redirects)));
    }

    private Future<HttpClientRequest> connect(Hop hop, Iterator<InetAddress> addresses) {
        RequestOptions options =
                hop.at(addresses.next()).setMethod(request.method()).putHeader("User-Agent", USER_AGENT);
        request.headers().forEach(options::putHeader);
        return http.request(options)
                .recover(failure ->
                        addresses.hasNext() && !isOver() ? connect(hop, addresses) : Future.failedFuture(failure));
    }

    private Future<HttpClientResponse> send(HttpClientRequest connection) {
        connected = connection.exceptionHandler(alsoFailsTheResponse -> {});
        connection.connection().exceptionHandler(alsoFailsTheResponse -> {});
        if (isOver()) {
            return Future.failedFuture(new TimeoutException());
        }
        return request.body() == null ? connection.send() : connection.send(request.body());
    }

    private Future<Reply> receive(Hop hop, HttpClientResponse response, int redirects) {
        String location = response.getHeader(HttpHeaders.LOCATION);
        if (limits.redirects() == 0 || location == null || !REDIRECTS.contains(response.statusCode())) {
            return read(response)
                    .map(body -> new Reply(hop.toString(), response.statusCode(), response.headers(), body));
        } else if (redirects == limits.redirects()) {
            throw new NoAnswer(Reason.UNHELPFUL, "There are more than " + redirects + " redirects.");
        }
        response.exceptionHandler(ourOwnHangUp -> {});
        hangUp();
        return visit(hop.next(location), redirects + 1);
    }

    /** A body that breaks off is as good as one that we cut short. */
    private Future<Buffer> read(HttpClientResponse response) {
        Buffer body = Buffer.buffer();
        Promise<Buffer> read = Promise.promise();
        response.exceptionHandler(brokenOff -> read.tryComplete(body))
                .endHandler(end -> read.tryComplete(body))
                .handler(chunk -> {
                    int room = limits.bodyBytes() - body.length();
                    body.appendBuffer(chunk, 0, Math.min(room, chunk.length()));
                    if (chunk.length() > room && read.tryComplete(body)) {
                        response.request().connection().close();
                    }
                });
        return read.future();
    }

    private void fail(Throwable failure) {
        outcome.tryFail(explain(failure));
        hangUp();
    }

    private void hangUp() {
        HttpClientRequest connection = connected;
        connected = null;
        if (connection != null) {
            connection.connection().close();
        }
    }

    private boolean isOver() {
        return outcome.future().isComplete();
    }

    /** Our own sentences: a library's message may quote what the other side sent, or an address behind a name. */
    private Throwable explain(Throwable failure) {
        if (failure instanceof NoAnswer || failure instanceof Unavailable) {
            return failure;
        }
        Log.debug("An outbound call failed", failure);
        if (failure instanceof SSLException) {
            return new NoAnswer(Reason.UNREACHABLE, "The TLS handshake failed, or the certificate is not valid.");
        } else if (connected == null) {
            return new NoAnswer(Reason.UNREACHABLE, "No connection could be made.");
        }
        return failure instanceof TimeoutException
                ? new NoAnswer(
                        Reason.UNHELPFUL,
                        "There was no answer within " + limits.deadline().toSeconds() + " s.")
                : new NoAnswer(Reason.UNHELPFUL, "The connection ended without an HTTP answer.");
    }
}

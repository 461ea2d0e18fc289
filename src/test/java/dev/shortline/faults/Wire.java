package dev.shortline.faults;

import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.json.JsonObject;
import java.util.Map;

/** HTTP to a loopback port. Unlike most clients it never repeats a request, which would falsify a ledger. */
final class Wire implements AutoCloseable {
    static final String LOOPBACK = "127.0.0.1";
    static final int PATIENCE_MILLIS = 45_000;

    private static final int MOST_CONNECTIONS = 8_000;
    private static final int LONGEST_HEADERS = 32 << 10;

    record Request(String method, String target, Map<String, String> headers, Buffer body) {
        static Request get(String target, Map<String, String> headers) {
            return new Request("GET", target, headers, Buffer.buffer());
        }

        /** As it goes over a socket. */
        Buffer bytes() {
            var text = new StringBuilder(method + " " + target + " HTTP/1.1\r\nHost: " + LOOPBACK + "\r\n");
            headers.forEach((name, value) -> text.append(name + ": " + value + "\r\n"));
            text.append("Content-Length: " + body.length() + "\r\n\r\n" + body);
            return Buffer.buffer(text.toString());
        }
    }

    /** The status is as in {@link Exchange}. */
    record Reply(int status, MultiMap headers, Buffer body) {
        private static Reply none(int why) {
            return new Reply(why, MultiMap.caseInsensitiveMultiMap(), Buffer.buffer());
        }

        JsonObject json() {
            return body.toJsonObject();
        }
    }

    private final Vertx vertx = Vertx.vertx();
    private final HttpClient client = vertx.httpClientBuilder()
            .with(new HttpClientOptions().setMaxHeaderSize(LONGEST_HEADERS))
            .with(new PoolOptions().setHttp1MaxSize(MOST_CONNECTIONS))
            .withConnectHandler(connection -> connection.exceptionHandler(shownByItsRequest -> {}))
            .build();

    static <T> T join(Future<T> work) {
        return work.toCompletionStage().toCompletableFuture().join();
    }

    Vertx vertx() {
        return vertx;
    }

    Reply ask(int port, Request request) {
        return join(send(port, request));
    }

    /** Never fails. */
    Future<Reply> send(int port, Request request) {
        var options = new RequestOptions()
                .setHost(LOOPBACK)
                .setPort(port)
                .setMethod(HttpMethod.valueOf(request.method()))
                .setURI(request.target())
                .setIdleTimeout(PATIENCE_MILLIS);
        request.headers().forEach(options::putHeader);
        // Begun on the event loop, so that no answer can arrive before its handlers are in place.
        return Future.future(reply -> vertx.runOnContext(now -> client.request(options)
                .compose(open -> exchange(open, request.body()))
                .otherwise(unconnected -> Reply.none(Exchange.UNSENT))
                .onComplete(reply)));
    }

    private static Future<Reply> exchange(HttpClientRequest open, Buffer body) {
        open.setChunked(open.headers().contains("Transfer-Encoding"));
        return (body.length() == 0 ? open.send() : open.send(body))
                .compose(head -> head.body().map(rest -> new Reply(head.statusCode(), head.headers(), rest)))
                .otherwise(broken -> Reply.none(Exchange.UNANSWERED));
    }

    @Override
    public void close() {
        join(vertx.close());
    }
}

package dev.shortline.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsExchange;
import com.sun.net.httpserver.HttpsServer;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ssl.ExtendedSSLSession;
import javax.net.ssl.SNIHostName;

/** A web server on loopback: the only kind of place that tests let the application's outbound client go to. */
public final class Site implements AutoCloseable {
    /** The ports between those of the services and those of a {@link Stack}. */
    private static final int FIRST_PORT = 6;

    private static final int LAST_PORT = 9;

    private static Site shared;

    private final HttpServer server;
    private final String origin;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** Its server names are those that the client asked for by SNI. */
    public record Request(String target, Headers headers, String body, List<String> serverNames, long nanos) {
        public String header(String name) {
            return headers.getFirst(name);
        }

        public JsonPath json() {
            return JsonPath.from(body);
        }
    }

    public interface Answer {
        void give(HttpExchange exchange) throws IOException, InterruptedException;
    }

    private Site(HttpServer server, String address, String base) throws IOException {
        this.server = server;
        this.origin = base + ":" + bind(server, address);
        server.setExecutor(threads);
        server.start();
    }

    /** On 127.0.0.1, for as long as the tests run. */
    public static synchronized Site shared() {
        shared = shared == null ? at("127.0.0.1") : shared;
        return shared;
    }

    public static Site at(String loopbackAddress) {
        try {
            return new Site(HttpServer.create(), loopbackAddress, "http://" + loopbackAddress);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** At https://localhost. */
    public static Site secure(Certificates certificates) throws IOException, GeneralSecurityException {
        HttpsServer server = HttpsServer.create();
        server.setHttpsConfigurator(new HttpsConfigurator(certificates.server()));
        return new Site(server, "127.0.0.1", "https://localhost");
    }

    private static int bind(HttpServer server, String address) throws IOException {
        int base = Integer.parseInt(Stack.setting("PORT"));
        for (int port = base + FIRST_PORT; ; port++) {
            try {
                server.bind(new InetSocketAddress(address, port), 256);
                return port;
            } catch (BindException taken) {
                if (port == base + LAST_PORT) {
                    throw taken;
                }
            }
        }
    }

    public String origin() {
        return origin;
    }

    /** A page with a path of its own, which also answers for all that lies below it. */
    public Page page(Answer answer) {
        Page page = new Page(answer);
        server.createContext(page.path, page::serve);
        return page;
    }

    public Page answering(int status) {
        return page(reply(status, ""));
    }

    public static Answer reply(int status, String body, String... headers) {
        return reply(status, body.getBytes(UTF_8), headers);
    }

    /** Headers are given as name, value, name, value. */
    public static Answer reply(int status, byte[] body, String... headers) {
        return exchange -> {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().set(headers[i], headers[i + 1]);
            }
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        };
    }

    public static Answer after(CountDownLatch released, Answer answer) {
        return exchange -> {
            released.await();
            answer.give(exchange);
        };
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }

    public final class Page {
        private final String path = "/" + UUID.randomUUID();
        private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
        private volatile Answer answer;

        private Page(Answer answer) {
            this.answer = answer;
        }

        public String url() {
            return origin + path;
        }

        public void answer(Answer next) {
            answer = next;
        }

        public List<Request> requests() {
            return List.copyOf(requests);
        }

        public List<Request> awaitRequests(int atLeast) {
            return await().pollInterval(Duration.ofMillis(20))
                    .atMost(Duration.ofSeconds(60))
                    .until(this::requests, seen -> seen.size() >= atLeast);
        }

        /** The answer is chosen first, so that a test which has seen a request can no longer change it. */
        private void serve(HttpExchange exchange) throws IOException {
            try (exchange) {
                Answer chosen = answer;
                requests.add(new Request(
                        exchange.getRequestURI().toString(),
                        exchange.getRequestHeaders(),
                        new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                        serverNames(exchange),
                        System.nanoTime()));
                chosen.give(exchange);
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static List<String> serverNames(HttpExchange exchange) {
        if (!(exchange instanceof HttpsExchange secure)) {
            return List.of();
        }
        return ((ExtendedSSLSession) secure.getSSLSession())
                .getRequestedServerNames().stream()
                        .map(name -> ((SNIHostName) name).getAsciiName())
                        .toList();
    }
}

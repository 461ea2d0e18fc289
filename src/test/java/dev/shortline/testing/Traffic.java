package dev.shortline.testing;

import static dev.shortline.testing.Waits.patiently;
import static dev.shortline.testing.Waits.pause;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * Browsers that open one short link over and over, and a ledger of what they were told. It speaks HTTP over plain
 * sockets, because HTTP clients silently repeat a GET that was cut off, which would falsify the ledger.
 */
public final class Traffic implements AutoCloseable {
    private static final int BROWSERS = 8;
    private static final int PATIENCE_MILLIS = 30_000;
    private static final Duration BETWEEN_VISITS = Duration.ofMillis(2);
    private static final Duration BETWEEN_CONNECTIONS = Duration.ofMillis(20);

    private final int port;
    private final byte[] request;
    private final AtomicLong redirected = new AtomicLong();
    private final AtomicLong cutOff = new AtomicLong();
    private final AtomicLong refused = new AtomicLong();
    private final Map<String, Long> otherAnswers = new ConcurrentHashMap<>();
    private final List<CompletableFuture<Void>> browsers;
    private volatile boolean stopped;

    /** What became of every request: it was redirected, was sent and not answered, found no server, or got another status. */
    public record Ledger(long redirected, long cutOff, long refused, Map<String, Long> otherAnswers) {
        public long failed() {
            return cutOff
                    + refused
                    + otherAnswers.values().stream().mapToLong(Long::longValue).sum();
        }
    }

    public Traffic(int port, String code) {
        this.port = port;
        this.request = "GET /%s HTTP/1.1\r\nHost: 127.0.0.1\r\nUser-Agent: %s\r\n\r\n"
                .formatted(code, Browser.FIREFOX)
                .getBytes(ISO_8859_1);
        this.browsers = IntStream.range(0, BROWSERS)
                .mapToObj(i -> CompletableFuture.runAsync(this::browse, task -> new Thread(task).start()))
                .toList();
    }

    /** Returns once that many more visitors have been redirected. */
    public void awaitRedirects(int more) {
        long wanted = redirected.get() + more;
        patiently("redirects").until(redirected::get, count -> count >= wanted);
    }

    /** Lets the requests in flight finish. */
    public Ledger stop() {
        close();
        return new Ledger(redirected.get(), cutOff.get(), refused.get(), Map.copyOf(otherAnswers));
    }

    @Override
    public void close() {
        stopped = true;
        browsers.forEach(CompletableFuture::join);
    }

    private void browse() {
        while (!stopped) {
            try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                visitUntilClosed(socket);
            } catch (ConnectException e) {
                refused.incrementAndGet();
            } catch (IOException e) {
                cutOff.incrementAndGet();
            }
            pause(BETWEEN_CONNECTIONS);
        }
    }

    private void visitUntilClosed(Socket socket) throws IOException {
        socket.setSoTimeout(PATIENCE_MILLIS);
        var answers = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
        boolean reusable = true;
        while (reusable && !stopped) {
            socket.getOutputStream().write(request);
            reusable = readAnswer(answers);
            pause(BETWEEN_VISITS);
        }
    }

    /** Gives whether the connection can take another request. Only a redirect is sure to have no body. */
    private boolean readAnswer(BufferedReader answers) throws IOException {
        String status = line(answers);
        boolean closing = false;
        for (String header = line(answers); !header.isEmpty(); header = line(answers)) {
            closing |= header.equalsIgnoreCase("Connection: close");
        }
        if (!status.startsWith("HTTP/1.1 302")) {
            otherAnswers.merge(status, 1L, Long::sum);
            return false;
        }
        redirected.incrementAndGet();
        return !closing;
    }

    private static String line(BufferedReader answers) throws IOException {
        String line = answers.readLine();
        if (line == null) {
            throw new EOFException();
        }
        return line;
    }
}

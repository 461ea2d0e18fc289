package dev.shortline.redirect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an HTTP client library would refuse to send. */
@QuarkusTest
class RawVisitsTest {
    private static final String URL = "https://example.com/";
    private static final String LAST = "Connection: close\r\n";

    private String code;

    @BeforeEach
    void createLink() {
        code = Api.newUser()
                .post("/links", Map.of("url", URL, "forwardQuery", true))
                .path("code");
    }

    @Test
    void aQueryMayHoldWhatBrowsersLeaveUnescaped() throws IOException {
        String query = "?campaign={{name}}&ids=1|2&off=50%&up=^";

        assertThat(exchange(get("/" + code + query, LAST))).contains("location: " + URL + query + "\r\n");
        assertThat(firstAnswer("/" + code + query)).contains("location: " + URL + query + "\r\n");
    }

    /** The two take different ways through the server. */
    @ParameterizedTest
    @ValueSource(strings = {"/CODE", "/CODE?a=1?b", "/CODE?", "/CODE+", "/nothing-here", "/没有", "/", "/robots.txt"})
    void aConnectionThatStaysOpenGetsTheSameAnswerAsOneThatCloses(String path) throws IOException {
        String target = path.replace("CODE", code);

        assertThat(firstAnswer(target)).isEqualTo(exchange(get(target, LAST)).replace("connection: close\r\n", ""));
    }

    @Test
    void aLargeBodyThatIsSentAheadArrivesWhole() throws IOException {
        String body = "{\"username\":\"nobody\"," + " ".repeat(500_000) + "\"password\":\"wrong\"}";
        String signIn = "POST /api/v1/sessions HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                + "Content-Length: " + body.length() + "\r\n\r\n" + body;

        assertThat(exchange(get("/" + code, "") + signIn + get("/" + code, LAST)))
                .containsSubsequence("HTTP/1.1 302", "wrong-password", "HTTP/1.1 302");
    }

    @Test
    void aVisitIsAnsweredBeforeTheBrokenRequestAfterIt() throws IOException {
        assertThat(exchange(get("/" + code, "") + get("/" + code, "Content-Length: many\r\n")))
                .containsSubsequence("HTTP/1.1 302", " 400 ");
    }

    @Test
    void requestsSentAheadAreAnsweredInOrder() throws IOException {
        String answers = exchange(
                get("/" + code, "") + get("/api/v1/links", "") + get("/nothing-here", "") + get("/" + code, LAST));

        assertThat(answers).containsSubsequence("HTTP/1.1 302", "HTTP/1.1 401", "HTTP/1.1 404", "HTTP/1.1 302");
    }

    @Test
    void largeHeadsAreAnsweredButNotTooManyHeaders() throws IOException {
        String large = get("/" + code + "?" + "q".repeat(15_000), "Cookie: " + "c".repeat(19_000) + "\r\n");

        assertThat(exchange(large + large + get("/" + code, "a: b\r\n".repeat(100))))
                .containsSubsequence("HTTP/1.1 302", "HTTP/1.1 302", " 431 ");
    }

    @Test
    void anOldClientThatNamesNoHostIsRedirected() throws IOException {
        assertThat(exchange("GET /" + code + " HTTP/1.0\r\n\r\n")).startsWith("HTTP/1.0 302");
    }

    @Test
    void anUnknownVersionOfHttpIsRefused() throws IOException {
        assertThat(exchange("GET /" + code + " HTTP/3.7\r\nHost: localhost\r\n\r\n"))
                .contains(" 505 ");
    }

    /** The limits on heads and bodies hold for HTTP/1 only. */
    @Test
    void noConnectionTurnsToHttp2() throws IOException {
        String upgrade = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n";

        assertThat(exchange(get("/api/v1/links", upgrade) + get("/" + code, LAST)))
                .startsWith("HTTP/1.1 401")
                .contains("HTTP/1.1 302");
        assertThat(exchange("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n")).contains(" 505 ");
    }

    private static String firstAnswer(String target) throws IOException {
        String answers = exchange(get(target, "") + get("/robots.txt", LAST));
        return answers.substring(0, answers.lastIndexOf("HTTP/1.1 200"));
    }

    private static String get(String target, String headers) {
        return "GET " + target + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n";
    }

    private static String exchange(String requests) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
            socket.setSoTimeout(10_000);
            socket.getOutputStream().write(requests.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}

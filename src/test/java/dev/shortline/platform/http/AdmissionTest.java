package dev.shortline.platform.http;

import static dev.shortline.testing.Refusals.assertRefused;
import static dev.shortline.testing.Waits.patiently;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Api;
import dev.shortline.testing.Crowd;
import dev.shortline.testing.Together;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.Test;

/** Clients that send too much, stall or leave. */
@QuarkusTest
class AdmissionTest {
    @Inject
    MeterRegistry metrics;

    @Test
    void anAccountWithTooMuchInProgressIsShedWhileOthersAreServed() throws IOException {
        Api busy = Api.newUser();
        Api other = Api.newUser();
        try (var uploads = new Crowd()) {
            uploads.connect(RestAssured.port, 512);
            uploads.send(head(busy, 100) + "{");
            patiently("their admission").until(() -> active() == 512);
            busy.get("/groups").then().statusCode(503).header("Retry-After", "1");
            other.get("/groups").then().statusCode(200);
        }
        patiently("all room to be given back").until(() -> active() == 0);
        busy.get("/groups").then().statusCode(200);
    }

    @Test
    void clientsThatHangUpLeaveNothingBehind() throws IOException {
        Api user = Api.newUser();
        String body = "{\"name\": \"Abandoned\"}";
        List<String> errors = new CopyOnWriteArrayList<>();
        Handler listener = errorsInto(errors);
        Logger.getLogger("").addHandler(listener);
        try {
            for (int i = 0; i < 60; i++) {
                try (Socket client = send(head(user, body.length()) + body)) {
                    waitForAnswer(client, 1 + i / 3);
                }
            }
            patiently("all room to be given back").until(() -> active() == 0);
            assertThat(Together.run(20, i -> user.newGroup())).doesNotHaveDuplicates();
        } finally {
            Logger.getLogger("").removeHandler(listener);
        }
        assertThat(errors).isEmpty();
    }

    @Test
    void aChunkedBodyIsServedUpToItsLimitAndRefusedPastIt() {
        Api user = Api.newUser();

        postChunked(user, groupPaddedTo(100)).then().statusCode(201);
        postChunked(user, groupPaddedTo(1 << 20)).then().statusCode(201);
        assertRefused(postChunked(user, groupPaddedTo((1 << 20) + 1)), 413, "too-large");
    }

    @Test
    void aLargeBodyIsInvitedIfItsSenderWaitsForThat() throws IOException {
        try (Socket client = send(head(Api.newUser(), 20_000, "Expect: 100-continue"))) {
            assertThat(client.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 100");
        }
    }

    @Test
    void anOperationThatTakesNoBodyIgnoresALargeOne() {
        Api.newUser()
                .request()
                .contentType(ContentType.JSON)
                .body(groupPaddedTo(20_000))
                .get("/groups")
                .then()
                .statusCode(200);
    }

    @Test
    void aBodysLimitHoldsHoweverItsPathIsSpelled() throws IOException {
        try (Socket client = send(
                "POST /app/../api;x/v1/sessions HTTP/1.1\r\nContent-Length: 4000000000\r\nHost: localhost\r\n\r\n")) {
            assertThat(client.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void aRequestSentAheadByAClientThatLeavesTakesNoPlace() throws IOException {
        Api user = Api.newUser();
        String body = groupPaddedTo(100);
        for (int i = 0; i < 20; i++) {
            send(head(user, 100) + body + head(user, 100)).close();
        }

        patiently("all room to be given back").during(Duration.ofSeconds(1)).until(() -> active() == 0);
    }

    /** They outnumber the worker threads, which clicks need too. */
    @Test
    void largeBodiesThatStallKeepNoOtherWaiting() throws IOException {
        Api slow = Api.newUser();
        Api other = Api.newUser();
        try (var uploads = new Crowd()) {
            uploads.connect(RestAssured.port, 300);
            uploads.send(head(slow, 20_001) + groupPaddedTo(20_000));
            patiently("their admission").until(() -> active() == 300);

            other.post("/groups", groupPaddedTo(20_000)).then().statusCode(201);
            assertThat(active()).as("those still waiting").isGreaterThanOrEqualTo(300);
        }
    }

    private static String groupPaddedTo(int bytes) {
        String group = "{\"name\": \"" + Api.freshName() + "\"}";
        return " ".repeat(bytes - group.length()) + group;
    }

    private static Response postChunked(Api user, String json) {
        return user.request()
                .contentType(ContentType.JSON)
                .body(new ByteArrayInputStream(json.getBytes(UTF_8)))
                .post("/groups");
    }

    private static void waitForAnswer(Socket client, int millis) throws IOException {
        client.setSoTimeout(millis);
        try {
            client.getInputStream().read();
        } catch (SocketTimeoutException expected) {
            // Hanging up at a different stage each time is the point.
        }
    }

    private static Handler errorsInto(List<String> errors) {
        return new StreamHandler() {
            @Override
            public synchronized void publish(LogRecord entry) {
                if (entry.getLevel().intValue() >= Level.SEVERE.intValue()) {
                    errors.add(entry.getMessage() + ": " + entry.getThrown());
                }
            }
        };
    }

    private static Socket send(String text) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port);
        socket.setSoTimeout(30_000);
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    /** Of a request for a new group. */
    private static String head(Api user, int length, String... moreHeaders) {
        List<String> head = new ArrayList<>(List.of(
                "POST /api/v1/groups HTTP/1.1",
                "Host: localhost",
                "Authorization: Bearer " + user.token(),
                "Content-Type: application/json",
                "Content-Length: " + length));
        head.addAll(List.of(moreHeaders));
        return String.join("\r\n", head) + "\r\n\r\n";
    }

    private double active() {
        return metrics.get("shortline.api.active").gauge().value();
    }
}

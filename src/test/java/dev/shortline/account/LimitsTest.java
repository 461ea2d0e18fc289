package dev.shortline.account;

import static dev.shortline.testing.Api.PASSWORD;
import static dev.shortline.testing.Refusals.assertRefused;
import static dev.shortline.testing.Waits.patiently;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.matchesPattern;
import static org.hamcrest.Matchers.startsWith;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.redis.RateLimiter;
import dev.shortline.testing.Api;
import dev.shortline.testing.Together;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.util.NetUtil;
import io.quarkus.test.junit.QuarkusMock;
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
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LimitsTest {
    private final String subject = Api.freshName();

    @Inject
    RateLimiter limiter;

    @Inject
    Passwords passwords;

    @Inject
    PasswordAttempts attempts;

    @Inject
    MeterRegistry metrics;

    @Test
    void anAccountsTokensShareOneRateLimitAndOthersAreNotAffected() {
        Api user = Api.newUser();
        Api key = user.newKey(true);
        Api other = Api.newUser();
        QuarkusMock.installMockForType(new RequestLimit(limiter, 2, Duration.ofMinutes(1)), RequestLimit.class);

        user.get("/groups").then().statusCode(200).header("RateLimit", "\"api\";r=1;t=60");
        key.get("/groups").then().statusCode(200).header("RateLimit-Policy", "\"api\";q=2;w=60");
        Response refused = user.get("/groups");
        assertRefused(refused, 429, "too-many-requests");
        refused.then().header("RateLimit", startsWith("\"api\";r=0;")).header("Retry-After", matchesPattern("\\d+"));
        other.get("/groups").then().statusCode(200);
    }

    @Test
    void guessesSentTogetherGetNoMoreAnswersThanTheLimit() {
        Api user = Api.newUser();
        String name = user.username();
        assertThat(Together.run(20, i -> signIn(name, PASSWORD))).containsOnly(201);

        List<Integer> statuses = Together.run(20, i -> signIn(name, "guess " + i));
        assertThat(statuses)
                .containsOnly(401, 429)
                .filteredOn(status -> status == 401)
                .hasSize(10);
        assertThat(signIn(name, PASSWORD)).isEqualTo(429);

        Api.admin().patch("/accounts/" + user.id(), Map.of("password", "reset by an admin"));
        assertThat(signIn(name, "reset by an admin")).isEqualTo(201);
    }

    @Test
    void guessesFromOneNetworkDoNotLockOthersOut() {
        String hash = passwords.hash(PASSWORD).await().indefinitely();
        List<String> answers = IntStream.range(0, 150)
                .mapToObj(i -> attempt("2001:db8:1::" + i, "guess", hash))
                .toList();

        assertThat(answers).filteredOn("wrong"::equals).hasSize(10);
        assertThat(attempt("2001:db8:2::1", PASSWORD, hash)).isEqualTo("right");
    }

    @Test
    void guessesFromManyAddressesAreLimitedToo() {
        String hash = passwords.hash(PASSWORD).await().indefinitely();
        assertThat(IntStream.range(0, 100).mapToObj(i -> attempt("198.51.100." + i, "guess", hash)))
                .containsOnly("wrong");
        assertThat(attempt("198.51.100.200", "guess", hash)).isEqualTo("too-many-requests");
    }

    @Test
    void anAccountWithTooMuchInProgressIsShedWhileOthersAreServed() throws IOException {
        Api busy = Api.newUser();
        Api other = Api.newUser();
        List<Socket> uploads = new ArrayList<>();
        try {
            for (int i = 0; i < 512; i++) {
                uploads.add(send(busy, 100, "{"));
            }
            patiently("their admission").until(() -> active() == 512);
            busy.get("/groups").then().statusCode(503).header("Retry-After", "1");
            other.get("/groups").then().statusCode(200);
        } finally {
            for (Socket upload : uploads) {
                upload.close();
            }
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
                try (Socket client = send(user, body.length(), body)) {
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
        try (Socket client = send(Api.newUser(), 20_000, "", "Expect: 100-continue")) {
            client.setSoTimeout(30_000);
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

    /** They outnumber the worker threads, which clicks need too. */
    @Test
    void largeBodiesThatStallKeepNoOtherWaiting() throws IOException {
        Api slow = Api.newUser();
        Api other = Api.newUser();
        List<Socket> uploads = new ArrayList<>();
        try {
            for (int i = 0; i < 300; i++) {
                uploads.add(send(slow, 20_001, groupPaddedTo(20_000)));
            }
            patiently("their admission").until(() -> active() == 300);

            other.post("/groups", groupPaddedTo(20_000)).then().statusCode(201);
            assertThat(active()).as("those still waiting").isGreaterThanOrEqualTo(300);
        } finally {
            for (Socket upload : uploads) {
                upload.close();
            }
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

    private static Socket send(Api user, int length, String body, String... moreHeaders) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port);
        List<String> head = new ArrayList<>(List.of(
                "POST /api/v1/groups HTTP/1.1",
                "Host: localhost",
                "Authorization: Bearer " + user.token(),
                "Content-Type: application/json",
                "Content-Length: " + length));
        head.addAll(List.of(moreHeaders));
        socket.getOutputStream().write((String.join("\r\n", head) + "\r\n\r\n" + body).getBytes(UTF_8));
        return socket;
    }

    private double active() {
        return metrics.get("shortline.api.active").gauge().value();
    }

    private String attempt(String address, String password, String hash) {
        return attempts.check(subject, NetUtil.createInetAddressFromIpAddressString(address), password, hash)
                .map(right -> right ? "right" : "wrong")
                .onFailure(Problem.class)
                .recoverWithItem(refusal -> refusal.details().code())
                .await()
                .indefinitely();
    }

    private static int signIn(String username, String password) {
        return Api.anonymous()
                .post("/sessions", Map.of("username", username, "password", password))
                .statusCode();
    }
}

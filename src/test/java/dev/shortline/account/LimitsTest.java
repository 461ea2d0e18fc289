package dev.shortline.account;

import static dev.shortline.testing.Api.PASSWORD;
import static dev.shortline.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.matchesPattern;
import static org.hamcrest.Matchers.startsWith;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.redis.RateLimiter;
import dev.shortline.testing.Api;
import dev.shortline.testing.Together;
import io.netty.util.NetUtil;
import io.quarkus.test.junit.QuarkusMock;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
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

package dev.shortline.account;

import static dev.shortline.testing.Api.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

/** A token in constant use is always remembered. A change must still hold from the moment that it is acknowledged. */
@QuarkusTest
class BusyTokensTest {
    /** Without the wait, a change can be acknowledged just as the memory runs out. */
    private static final int TRIES = 3;

    @Inject
    Bearers bearers;

    @Test
    void twoRequestsInARowShareALookUp() {
        String token = Api.newUser().token();

        await().untilAsserted(
                        () -> assertThat(find(token)).containsSame(find(token).orElseThrow()));
    }

    @RepeatedTest(TRIES)
    void changingTheTimeZone() {
        Api user = Api.newUser();
        var patch = Map.of("timeZone", "Asia/Tokyo");

        assertThat(foundAfter(() -> user.patch("/accounts/me", patch), user.token())
                        .map(found -> found.caller().zone()))
                .contains(ZoneId.of("Asia/Tokyo"));
    }

    @RepeatedTest(TRIES)
    void signingOut() {
        Api user = Api.newUser();

        assertThat(foundAfter(() -> user.delete("/sessions/current"), user.token()))
                .isEmpty();
    }

    @RepeatedTest(TRIES)
    void revokingAKey() {
        Api user = Api.newUser();
        Response key = user.post("/api-keys", Map.of("name", "Busy"));

        assertThat(foundAfter(() -> user.delete("/api-keys/" + key.path("id")), key.path("key")))
                .isEmpty();
    }

    @RepeatedTest(TRIES)
    void changingThePassword() {
        Api user = Api.newUser();
        var patch = Map.of("currentPassword", PASSWORD, "password", "a new password");

        assertThat(foundAfter(() -> user.patch("/accounts/me", patch), user.token()))
                .isEmpty();
    }

    @RepeatedTest(TRIES)
    void disablingTheAccount() {
        Api user = Api.newUser();
        String account = "/accounts/" + user.id();

        assertThat(foundAfter(() -> Api.admin().patch(account, Map.of("enabled", false)), user.token()))
                .isEmpty();
    }

    private Optional<Bearer> foundAfter(Supplier<Response> change, String token) {
        assertThat(find(token)).isPresent();
        CompletableFuture<Response> changing = CompletableFuture.supplyAsync(change);
        while (!changing.isDone()) {
            find(token);
        }
        Optional<Bearer> found = find(token);
        assertThat(changing.join().statusCode()).isIn(200, 204);
        return found;
    }

    private Optional<Bearer> find(String token) {
        return bearers.find("Bearer " + token).await().atMost(Duration.ofSeconds(10));
    }
}

package dev.shortline.account;

import static dev.shortline.testing.Api.PASSWORD;
import static dev.shortline.testing.Waits.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import dev.shortline.testing.Api;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Stack;
import dev.shortline.testing.Together;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Two replicas. The second starts later, with open registration and an order to reset the admin's password. */
class AccountsIT {
    private static final String NEW_ADMIN_PASSWORD = "chosen by the operator";

    private static Stack stack;
    private static List<Replica> replicas;
    private static Api first;
    private static Api second;
    private static Api adminBeforeReset;

    @BeforeAll
    static void startReplicas() {
        stack = new Stack();
        Replica early = stack.start(Map.of("RATE_LIMIT", "200", "CONSUMERS", "0"));
        first = Api.anonymousAt(early.port());
        adminBeforeReset = first.signIn("admin", Stack.setting("ADMIN_PASSWORD"));
        Replica late = stack.start(Map.of(
                "CONSUMERS", "0",
                "REGISTRATION", "open",
                "ADMIN_PASSWORD", NEW_ADMIN_PASSWORD,
                "RESET_ADMIN_PASSWORD", "true"));
        second = Api.anonymousAt(late.port());
        replicas = List.of(early, late);
    }

    @AfterAll
    static void stopReplicas() {
        stack.close();
    }

    @Test
    void theOperatorResetsTheAdminsPassword() {
        adminBeforeReset.get("/accounts").then().statusCode(401);
        assertThat(signIn(first, "admin", Stack.setting("ADMIN_PASSWORD"))).isEqualTo(401);
        first.signIn("admin", NEW_ADMIN_PASSWORD).get("/accounts").then().statusCode(200);
    }

    @Test
    void openRegistrationNeedsNoTokenAndMakesNoAdmin() {
        second.get("/registration").then().body("open", equalTo(true));
        second.get("/usernames/Admin").then().body("available", equalTo(false));
        second.createUser().get("/accounts/me").then().body("admin", equalTo(false));
    }

    @Test
    void signingOutHoldsOnEveryReplicaAndThroughAFlush() {
        Api user = second.createUser();
        Api sameOnFirst = first.withToken(user.token());
        sameOnFirst.get("/groups").then().statusCode(200);

        user.delete("/sessions/current").then().statusCode(204);
        sameOnFirst.get("/groups").then().statusCode(401);
        stack.tellRedis("FLUSHALL");
        sameOnFirst.get("/groups").then().statusCode(401);
    }

    @Test
    void wrongPasswordsCountAcrossReplicas() {
        String name = second.createUser().username();
        assertThat(IntStream.range(0, 10).map(i -> signIn(i % 2 == 0 ? first : second, name, "guess")))
                .containsOnly(401);
        assertThat(signIn(first, name, PASSWORD)).isEqualTo(429);
    }

    @Test
    void withRedisDownAccountsWorkAndGuessesAreStillLimited() {
        String name = Api.freshName();
        stack.redis().kill();
        try {
            assertThat(Together.run(20, i -> signUp(name)))
                    .containsOnly(201, 409)
                    .containsOnlyOnce(201);
            Api user = first.signIn(name, PASSWORD);
            user.delete("/groups/" + user.newGroup()).then().statusCode(204);

            assertThat(IntStream.range(0, 10).map(i -> signIn(first, name, "guess")))
                    .containsOnly(401);
            assertThat(signIn(first, name, PASSWORD)).isEqualTo(429);
        } finally {
            stack.redis().start();
        }
        awaitRecovery();
        second.get("/usernames/" + name).then().body("available", equalTo(false));
    }

    @Test
    void withMysqlDownNobodyIsToldThatTheirCredentialsAreWrong() {
        Api user = second.createUser();
        String name = user.username();
        stack.mysql().stop();
        try {
            assertThat(signIn(first, name, PASSWORD)).isEqualTo(503);
            user.get("/groups").then().statusCode(503);
        } finally {
            stack.mysql().start();
        }
        awaitRecovery();
        assertThat(signIn(first, name, PASSWORD)).isEqualTo(201);
        user.get("/groups").then().statusCode(200);
    }

    private static void awaitRecovery() {
        replicas.forEach(replica -> patiently("all services").until(() -> replica.metric("shortline_service_up") == 3));
    }

    private static int signUp(String username) {
        return second.post("/accounts", Map.of("username", username, "password", PASSWORD))
                .statusCode();
    }

    private static int signIn(Api replica, String username, String password) {
        return replica.post("/sessions", Map.of("username", username, "password", password))
                .statusCode();
    }
}

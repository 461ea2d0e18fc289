package dev.shortline.account;

import static dev.shortline.testing.Api.PASSWORD;
import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;

import dev.shortline.platform.sql.Sql;
import dev.shortline.testing.Api;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@QuarkusTest
class CredentialsTest {
    private Api user;

    @Inject
    Sql sql;

    @Inject
    Tokens tokens;

    @BeforeEach
    void signUp() {
        user = Api.newUser();
    }

    @Test
    void aWrongPasswordAndAnUnknownNameGetTheSameAnswer() {
        Response wrong = signIn(user.username(), "not the password");
        assertRefused(wrong, 401, "wrong-password");
        assertThat(signIn(Api.freshName(), PASSWORD).asString()).isEqualTo(wrong.asString());
    }

    @Test
    void everyCharacterOfALongPasswordCounts() {
        String start = "密".repeat(100);
        changePassword(PASSWORD, start + "é").then().statusCode(200);

        signIn(user.username(), start + "x").then().statusCode(401);
        signIn(user.username(), start + "e\u0301").then().statusCode(201);
    }

    @Test
    @Timeout(20)
    void aMegabyteOfAccentsIsRefusedWithoutBeingNormalised() {
        String accents = "a" + "\u0301".repeat(250_000) + "\u0323".repeat(250_000);

        assertInvalid(signIn(accents, PASSWORD), "username");
        assertRefused(signIn(user.username(), accents), 401, "wrong-password");
        assertInvalid(Api.admin().post("/accounts", Map.of("username", accents, "password", PASSWORD)), "username");
        assertInvalid(user.post("/links", Map.of("url", "example.com", "code", accents)), "code");
    }

    @Test
    void signingOutEndsOnlyThatSignIn() {
        Api elsewhere = user.signIn(user.username(), PASSWORD);
        user.delete("/sessions/current").then().statusCode(204);

        user.get("/groups").then().statusCode(401).header("WWW-Authenticate", "Bearer");
        elsewhere.get("/groups").then().statusCode(200);
        user.post("/sessions", Map.of("username", user.username(), "password", PASSWORD))
                .then()
                .statusCode(201);
    }

    @Test
    void changingThePasswordNeedsTheOldOneAndEndsEverySignInButNoKey() {
        Api elsewhere = user.signIn(user.username(), PASSWORD);
        Api key = user.newKey(false);
        assertInvalid(user.patch("/accounts/me", Map.of("password", "a new password")), "currentPassword");
        assertRefused(changePassword("not the password", "a new password"), 403, "wrong-password");

        changePassword(PASSWORD, "a new password").then().statusCode(200);
        assertThat(Stream.of(user, elsewhere, key).map(CredentialsTest::status)).containsExactly(401, 401, 200);
        signIn(user.username(), PASSWORD).then().statusCode(401);
        signIn(user.username(), "a new password").then().statusCode(201);
    }

    @Test
    void onlyTokensThatWereIssuedAreAccepted() {
        String unsigned = user.token().substring(0, user.token().lastIndexOf('.') + 1);
        String neverIssued =
                tokens.newSessionToken(Long.parseLong(user.id()), Instant.now().plusSeconds(600));

        assertThat(List.of("nonsense", "a.b.c", "slk_", "slk_" + "0".repeat(48), unsigned, neverIssued))
                .allSatisfy(token -> assertRefused(user.withToken(token).get("/groups"), 401, "unauthorized"));
    }

    @Test
    void aSignInExpiresThoughItsSignatureIsRemembered() {
        long id = Long.parseLong(user.id());
        sql.update("UPDATE credentials SET expires_at = created_at WHERE account_id = ?", id)
                .await()
                .indefinitely();
        await().until(() -> status(user) == 401);
    }

    @Test
    void requestsThatArriveTogetherEachGetTheirOwnCaller() {
        List<Api> users = List.of(user, Api.newUser(), Api.newUser().newKey(true), user.withToken("slk_unknown"));
        List<String> expected =
                List.of(user.id(), users.get(1).id(), users.get(2).id(), "null");

        assertThat(Together.run(24, i -> expected.get(i % 4).equals(idSeenBy(users.get(i % 4)))))
                .containsOnly(true);
    }

    @Test
    void aKeyIsShownOnceAndCanBeRevoked() {
        Response created = user.post("/api-keys", Map.of("name", "Deploys"));
        String secret = created.path("key");
        Api key = user.withToken(secret);
        assertThat(key.id()).isEqualTo(user.id());
        user.get("/api-keys")
                .then()
                .body("items.hint", contains(secret.substring(secret.length() - 4)))
                .body(not(containsString(secret)));

        user.delete("/api-keys/" + created.path("id")).then().statusCode(204);
        assertThat(status(key)).isEqualTo(401);
    }

    @Test
    void aKeyStopsAtItsExpiryAndCannotMakeASuccessor() {
        Instant soon = Instant.now().plusSeconds(5).truncatedTo(ChronoUnit.MILLIS);
        String withOffset = soon.atOffset(ZoneOffset.ofHours(2)).toString();
        Api key = user.withToken(user.post("/api-keys", Map.of("name", "Brief", "expiresAt", withOffset))
                .path("key"));
        assertRefused(key.post("/api-keys", Map.of("name", "For ever")), 403, "forbidden");

        await().until(() -> status(key) == 401);
        user.get("/api-keys").then().body("items[0].expiresAt", equalTo(soon.toString()));
        String past = soon.minusSeconds(5).toString();
        assertInvalid(user.post("/api-keys", Map.of("name", "Late", "expiresAt", past)), "expiresAt");
    }

    private Response changePassword(String current, String next) {
        user.username();
        return user.patch("/accounts/me", Map.of("currentPassword", current, "password", next));
    }

    private static String idSeenBy(Api api) {
        return "" + api.get("/accounts/me").path("id");
    }

    private static int status(Api api) {
        return api.get("/groups").statusCode();
    }

    private static Response signIn(String username, String password) {
        return Api.anonymous().post("/sessions", Map.of("username", username, "password", password));
    }
}

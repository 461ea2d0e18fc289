package dev.shortline.account;

import static dev.shortline.testing.Api.PASSWORD;
import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import dev.shortline.platform.redis.RedisCalls;
import dev.shortline.testing.Api;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class AccountsTest {
    private final String name = Api.freshName();

    @Inject
    RedisCalls redis;

    @Test
    void aNewAccountHasItsProfileAndADefaultGroup() {
        Map<String, String> wanted =
                Map.of("username", name, "password", PASSWORD, "displayName", "Launch 🚀", "timeZone", "Asia/Kolkata");
        Response created = Api.admin().post("/accounts", wanted);
        created.then().statusCode(201).body("admin", equalTo(false), "displayName", equalTo("Launch 🚀"));

        Api user = Api.anonymous().signIn(name, PASSWORD);
        assertThat(user.get("/accounts/me").asString()).isEqualTo(created.asString());
        user.get("/groups").then().body("items.id", contains(user.defaultGroupId()), "items.isDefault", contains(true));
    }

    @Test
    void registrationIsClosedByDefault() {
        Api.anonymous().get("/registration").then().statusCode(200).body("open", equalTo(false));
        assertRefused(signUp(Api.anonymous(), name), 401, "unauthorized");
        assertRefused(signUp(Api.newUser(), name), 403, "forbidden");
    }

    @Test
    void ofTwentySignUpsForOneNameOneSucceeds() {
        Api admin = Api.admin();
        List<Response> answers = Together.run(20, i -> signUp(admin, name));

        assertThat(answers).filteredOn(answer -> answer.statusCode() == 201).hasSize(1);
        assertThat(answers)
                .filteredOn(answer -> answer.statusCode() != 201)
                .allSatisfy(answer -> assertRefused(answer, 409, "taken"));
    }

    @Test
    void namesDifferByAccentButNotByCaseOrWidth() {
        Api admin = Api.admin();
        signUp(admin, "Zoë张" + name).then().statusCode(201).body("username", equalTo("Zoë张" + name));

        assertRefused(signUp(admin, "ZOE\u0308张" + name.toUpperCase(Locale.ROOT)), 409, "taken");
        assertRefused(signUp(admin, "Ｚoë张" + name), 409, "taken");
        signUp(admin, "Zoe张" + name).then().statusCode(201);
        assertThat(admin.signIn(" zoë张" + name, PASSWORD).username()).isEqualTo("Zoë张" + name);
    }

    @Test
    void availabilityStaysRightWhenRedisLosesTheFilter() {
        Api admin = Api.admin();
        assertThat(isAvailable(admin)).isTrue();
        signUp(admin, name).then().statusCode(201);
        assertThat(isAvailable(admin)).isFalse();

        String filter = redis.key("filter:usernames");
        tellRedis(Command.DEL, filter);
        assertThat(isAvailable(admin)).isFalse();
        await("the filter is complete")
                .until(() -> tellRedis(Command.GETRANGE, filter, 0, 0).equals("c"));
        assertThat(isAvailable(admin)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            username,
            username, ''
            username, two words
            username, a/b
            username, ..
            username, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
            password,
            password, seven77
            timeZone, Mars/Olympus
            admin, true
            """)
    void badInputNamesItsFieldAndStoresNothing(String field, String value) {
        Api admin = Api.admin();
        Map<String, String> wanted = new HashMap<>(Map.of("username", name, "password", PASSWORD));
        wanted.put(field, value);

        assertInvalid(admin.post("/accounts", wanted), field);
        assertThat(isAvailable(admin)).isTrue();
    }

    @Test
    void aPatchChangesOnlyWhatItNamesAndHonoursIfMatch() {
        Api user = Api.newUser();
        String stale = user.get("/accounts/me").header("ETag");
        String current = user.patch("/accounts/me", Map.of("displayName", "Sales", "timeZone", "Europe/Berlin"))
                .header("ETag");

        assertRefused(clearName(user, stale), 412, "precondition-failed");
        clearName(user, current).then().body("displayName", nullValue(), "timeZone", equalTo("Europe/Berlin"));
        assertInvalid(user.patch("/accounts/me", Map.of("admin", true)), "admin");
    }

    @Test
    void anAdminPagesThroughAccountsByPartOfTheirName() {
        Api admin = Api.admin();
        List.of("a", "b", "c").forEach(prefix -> signUp(admin, prefix + name));

        Response first = admin.get("/accounts?limit=2&q=" + name.toUpperCase(Locale.ROOT));
        first.then().body("items.username", contains("a" + name, "b" + name));
        admin.get("/accounts?limit=2&q=" + name + "&cursor=" + first.path("next"))
                .then()
                .body("items.username", contains("c" + name), "next", nullValue());
    }

    @Test
    void disablingStopsTokensAndKeysAndEnablingBringsBackOnlyTheKeys() {
        Api user = Api.newUser();
        Api key = user.newKey(false);
        String account = "/accounts/" + user.id();

        Api.admin().patch(account, Map.of("enabled", false)).then().body("enabled", equalTo(false));
        key.get("/groups").then().statusCode(401);
        Map<String, String> signIn = Map.of("username", user.username(), "password", PASSWORD);
        assertRefused(Api.anonymous().post("/sessions", signIn), 403, "account-disabled");

        Api.admin().patch(account, Map.of("enabled", true));
        key.get("/groups").then().statusCode(200);
        user.get("/groups").then().statusCode(401);
    }

    @Test
    void anAdminResetsAndPromotesOthersButNotThemselves() {
        Api admin = Api.admin();
        Api user = Api.newUser();
        admin.patch("/accounts/" + user.id(), Map.of("password", "a new password", "admin", true));

        user.get("/groups").then().statusCode(401);
        user.signIn(user.username(), "a new password").get("/accounts").then().statusCode(200);
        assertRefused(admin.patch("/accounts/" + admin.id(), Map.of("enabled", false)), 409, "own-account");
    }

    @Test
    void anAdminsKeyCanDisableAnAccountButNeitherPromoteNorResetIt() {
        Api key = Api.admin().newKey(false);
        Api user = Api.newUser();
        String account = "/accounts/" + user.id();

        assertRefused(key.patch(account, Map.of("admin", true)), 403, "forbidden");
        assertRefused(key.patch(account, Map.of("password", "a new password")), 403, "forbidden");
        user.get("/accounts/me").then().statusCode(200).body("admin", equalTo(false));

        key.patch(account, Map.of("enabled", false)).then().statusCode(200).body("enabled", equalTo(false));
    }

    private static Response clearName(Api user, String ifMatch) {
        return user.request()
                .contentType("application/merge-patch+json")
                .header("If-Match", ifMatch)
                .body("{\"displayName\": null}")
                .patch("/accounts/me");
    }

    private boolean isAvailable(Api admin) {
        return admin.get("/usernames/" + name).path("available");
    }

    private String tellRedis(Command command, Object... arguments) {
        return redis.send(Request.cmd(command, arguments))
                .await()
                .indefinitely()
                .toString();
    }

    private static Response signUp(Api api, String username) {
        return api.post("/accounts", Map.of("username", username, "password", PASSWORD));
    }
}

package dev.shortline.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.Json;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.ConfigProvider;

/**
 * The REST API as one user sees it. Paths are relative to {@code /api/v1}, and a body is a map, a list or JSON text.
 * Every test makes its own users, so tests share a database without meeting each other.
 */
public final class Api {

    /** The password of every user made by {@link #newUser()}. */
    public static final String PASSWORD = "correct horse battery";

    private final Supplier<RequestSpecification> server;
    private final String token;
    private JsonNode account;

    private Api(Supplier<RequestSpecification> server, String token) {
        this.server = server;
        this.token = token;
    }

    /** The application under {@code @QuarkusTest}, with no credentials. */
    public static Api anonymous() {
        return new Api(RestAssured::given, "");
    }

    /** An application on a loopback port, with no credentials. */
    public static Api anonymousAt(int port) {
        return new Api(() -> RestAssured.given().baseUri("http://127.0.0.1").port(port), "");
    }

    public static Api admin() {
        return anonymous()
                .signIn("admin", ConfigProvider.getConfig().getValue("shortline.admin-password", String.class));
    }

    public static Api newUser() {
        return admin().createUser();
    }

    public static String freshName() {
        return "user-" + UUID.randomUUID();
    }

    /** For helpers that run often: REST Assured compiles a Groovy script for each path that it is asked for. */
    public static JsonNode read(Response answer, int status) {
        answer.then().log().ifValidationFails().statusCode(status);
        return Json.decodeValue(Buffer.buffer(answer.asByteArray()), JsonNode.class);
    }

    /** As an admin, creates an account and signs in to it. */
    public Api createUser() {
        String username = freshName();
        post("/accounts", Map.of("username", username, "password", PASSWORD))
                .then()
                .statusCode(201);
        return signIn(username, PASSWORD);
    }

    public Api signIn(String username, String password) {
        Response session = withToken("").post("/sessions", Map.of("username", username, "password", password));
        return withToken(read(session, 201).get("token").asText());
    }

    /** The same server, with another sign-in token or an API key. */
    public Api withToken(String token) {
        return new Api(server, token);
    }

    public RequestSpecification request() {
        RequestSpecification request = server.get().basePath("/api/v1");
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    public Response get(String path, Object... pathValues) {
        return request().get(path, pathValues);
    }

    public Response post(String path) {
        return json().post(path);
    }

    public Response post(String path, Object body) {
        return json().body(body).post(path);
    }

    public Response put(String path, Object body) {
        return json().body(body).put(path);
    }

    public Response patch(String path, Object body) {
        return json().body(body).patch(path);
    }

    public Response delete(String path, Object... pathValues) {
        return request().delete(path, pathValues);
    }

    /** Posts to a collection, and gives the id of what that created. */
    public String create(String path, Object body) {
        return read(post(path, body), 201).get("id").asText();
    }

    public String newGroup() {
        return create("/groups", Map.of("name", "Campaign"));
    }

    /** Makes a new user a {@code viewer} or an {@code editor} of one of this user's groups. */
    public Api newMember(String groupId, String role) {
        Api member = newUser();
        post("/groups/" + groupId + "/members", Map.of("username", member.username(), "role", role))
                .then()
                .statusCode(201);
        return member;
    }

    /** Gives the account a time zone in which "today" cannot end during a test. */
    public ZoneId moveAwayFromMidnight() {
        ZoneId zone = Stream.of("Asia/Kathmandu", "America/St_Johns")
                .map(ZoneId::of)
                .min(Comparator.comparingInt(
                        place -> Math.abs(Instant.now().atZone(place).getHour() - 12)))
                .orElseThrow();
        patch("/accounts/me", Map.of("timeZone", zone.getId())).then().statusCode(200);
        return zone;
    }

    /** The same user, with a new API key. */
    public Api newKey(boolean readOnly) {
        Response key = post("/api-keys", Map.of("name", "Script", "readOnly", readOnly));
        return withToken(read(key, 201).get("key").asText());
    }

    public String token() {
        return token;
    }

    public String id() {
        return account("id");
    }

    public String username() {
        return account("username");
    }

    public String defaultGroupId() {
        return account("defaultGroupId");
    }

    private synchronized String account(String field) {
        if (account == null) {
            account = read(get("/accounts/me"), 200);
        }
        return account.get(field).asText();
    }

    private RequestSpecification json() {
        return request().contentType(ContentType.JSON.withCharset(UTF_8));
    }
}

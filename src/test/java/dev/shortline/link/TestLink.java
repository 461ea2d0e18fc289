package dev.shortline.link;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.account.Caller;
import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** A link made through the API, with a code that no other test has. */
public record TestLink(Api user, String id, String code) {
    public static final String URL = "https://example.com/old";
    public static final String NEW_URL = "https://example.com/new";

    public static TestLink of(Api user) {
        return of(user, Map.of());
    }

    public static TestLink of(Api user, Map<String, ?> fields) {
        Map<String, Object> draft = new HashMap<>(Map.of("url", URL));
        draft.putAll(fields);
        JsonNode link = Api.read(user.post("/links", draft), 201);
        return new TestLink(user, link.get("id").asText(), link.get("code").asText());
    }

    /** For tests that go past the API. */
    public static Caller caller(Api user) {
        return new Caller(
                Long.parseLong(user.id()), "", false, false, ZoneOffset.UTC, Long.parseLong(user.defaultGroupId()));
    }

    public static String freshCode() {
        return UUID.randomUUID().toString();
    }

    public static String freshDomain() {
        return freshCode() + ".example.com";
    }

    public String path() {
        return "/links/" + id;
    }

    public long number() {
        return Long.parseLong(id);
    }

    public ValidatableResponse read() {
        return user.get(path()).then().statusCode(200);
    }

    public Response patch(Object patch) {
        return user.patch(path(), patch);
    }

    /** A patch that must be accepted. */
    public ValidatableResponse edit(Object patch) {
        return patch(patch).then().log().ifValidationFails().statusCode(200);
    }

    public TestLink recycle() {
        user.delete(path()).then().statusCode(204);
        return this;
    }

    public void purge() {
        user.delete(path() + "?purge=true").then().statusCode(204);
    }

    public ValidatableResponse history() {
        return user.get(path() + "/history").then().statusCode(200);
    }

    public ValidatableResponse visit() {
        return Browser.visit(code).then();
    }
}

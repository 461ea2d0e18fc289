package dev.shortline.testing;

import static org.hamcrest.Matchers.equalTo;

import io.restassured.response.Response;

/** Assertions on problem responses. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(Response response, int status, String code) {
        response.then().log().ifValidationFails().statusCode(status).body("code", equalTo(code));
    }

    /** A 400 that names the field. */
    public static void assertInvalid(Response response, String field) {
        assertRefused(response, 400, "invalid");
        response.then().body("errors[0].field", equalTo(field));
    }
}

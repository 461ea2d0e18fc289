package dev.shortline.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Api;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The answer to an import. */
record Imported(Response response) {

    /** A prefix for codes that no other test has. */
    static String freshPrefix() {
        return "t" + UUID.randomUUID().toString().substring(0, 8);
    }

    static Imported links(Api user, String file) {
        return send(user, "links", file);
    }

    static Imported send(Api user, String target, String file) {
        return send(user, target, file.getBytes(UTF_8));
    }

    static Imported send(Api user, String target, byte[] file) {
        return new Imported(user.request()
                .contentType("application/octet-stream")
                .body(file)
                .post("/imports/" + target));
    }

    /** All that a user can see, oldest first within each group. */
    static List<Map<String, Object>> exportedLinks(Api user) {
        return user.get("/exports/links?format=json")
                .then()
                .statusCode(200)
                .extract()
                .jsonPath()
                .getList("");
    }

    Imported counts(int created, int skipped, int failed) {
        assertThat(List.of(response.statusCode(), count("created"), count("skipped"), count("failed")))
                .as(response::asString)
                .containsExactly(200, created, skipped, failed);
        return this;
    }

    /** Each as its row, a space and its detail. */
    List<String> problems() {
        return response.jsonPath().getList("problems.collect { it.row + ' ' + it.detail }");
    }

    String warnings() {
        return response.jsonPath().getString("warnings");
    }

    private int count(String field) {
        return response.statusCode() == 200 ? response.jsonPath().getInt(field) : 0;
    }
}

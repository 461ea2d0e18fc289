package dev.shortline.platform.http;

import static org.hamcrest.Matchers.nullValue;
import static org.hamcrest.Matchers.oneOf;

import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class AcceptTest {
    private Api user;
    private String link;

    @BeforeEach
    void createLink() {
        user = Api.newUser();
        link = "/links/" + user.create("/links", Map.of("url", "https://example.com/"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "text/html"})
    void whoCannotTakeJsonIsRefusedBeforeAnythingChanges(String accept) {
        user.request()
                .header("Accept", accept)
                .contentType(ContentType.JSON)
                .body(Map.of("title", "Changed"))
                .patch(link)
                .then()
                .statusCode(oneOf(400, 406));

        user.get(link).then().statusCode(200).body("title", nullValue());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "application/json"})
    void anImageHasTheFormatThatItsParameterNames(String accept) {
        user.request()
                .header("Accept", accept)
                .get(link + "/qr?format=png")
                .then()
                .contentType("image/png");
    }
}

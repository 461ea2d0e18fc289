package dev.shortline.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Api;
import dev.shortline.testing.Site;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A user's webhook, with the page that it delivers to. */
record Receiver(Api user, Site.Page page, String id, String secret) {

    static Receiver of(Api user, String... events) {
        return of(user, Site.shared().answering(204), events);
    }

    static Receiver of(Api user, Site.Page page, String... events) {
        Response created = user.post("/webhooks", Map.of("url", page.url(), "events", events));
        created.then().statusCode(201);
        return new Receiver(user, page, created.path("id"), created.path("secret"));
    }

    String path() {
        return "/webhooks/" + id;
    }

    void change(Map<String, Object> patch) {
        user.patch(path(), patch).then().statusCode(200);
    }

    JsonPath log(String query) {
        return user.get(path() + "/deliveries?" + query)
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }

    /** The types of all its deliveries, newest first. */
    List<String> types() {
        return log("limit=1000").getList("items.type");
    }

    JsonPath awaitLog(String state, int count) {
        return await().atMost(Duration.ofSeconds(60))
                .until(
                        () -> log("limit=1000&state=" + state),
                        log -> log.getList("items").size() == count);
    }

    /** As a receiver would check, with none of the application's code. */
    static boolean isSigned(Site.Request request, String secret) {
        String content =
                request.header("webhook-id") + "." + request.header("webhook-timestamp") + "." + request.body();
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(Base64.getDecoder().decode(secret.substring("whsec_".length())), "HmacSHA256"));
            String expected = "v1," + Base64.getEncoder().encodeToString(mac.doFinal(content.getBytes(UTF_8)));
            return List.of(request.header("webhook-signature").split(" ")).contains(expected);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}

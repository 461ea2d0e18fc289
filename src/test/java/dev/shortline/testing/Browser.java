package dev.shortline.testing;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;

/** A visitor to the application under {@code @QuarkusTest}. Paths go out as given, and no redirect is followed. */
public final class Browser {
    public static final String FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
    public static final String IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15"
            + " (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1";
    public static final String PREVIEW_BOT = "facebookexternalhit/1.1";

    private Browser() {}

    public static Response visit(String path) {
        return as(FIREFOX).get("/" + path);
    }

    public static RequestSpecification as(String userAgent) {
        return RestAssured.given()
                .urlEncodingEnabled(false)
                .redirects()
                .follow(false)
                .header("User-Agent", userAgent);
    }
}

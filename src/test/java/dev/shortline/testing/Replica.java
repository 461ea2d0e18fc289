package dev.shortline.testing;

import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.nio.file.Path;
import java.util.Map;

/** One process of the packaged application. It keeps its port and its journal when started again. */
public final class Replica extends Part {
    public static final String BROWSER =
            "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36";

    private final int port;
    private final Map<String, String> variables;
    private String adminToken;

    Replica(String name, int port, Map<String, String> variables) {
        super(name);
        this.port = port;
        this.variables = variables;
    }

    @Override
    public void start() {
        spawn();
        awaitReady();
    }

    void spawn() {
        Command.launcher(variables, "spawn_app", name(), String.valueOf(port), System.getProperty("stack.program"));
    }

    void awaitReady() {
        Command.launcher("await_app", name(), String.valueOf(port));
    }

    public int port() {
        return port;
    }

    public Path journal() {
        return Path.of(variables.get("SHORTLINE_JOURNAL_DIRECTORY"));
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    /** A request to the API as the administrator; paths are relative to /api/v1. */
    public RequestSpecification admin() {
        if (adminToken == null) {
            adminToken = anonymous()
                    .body(Map.of("username", "admin", "password", Stack.setting("ADMIN_PASSWORD")))
                    .post("/sessions")
                    .then()
                    .extract()
                    .path("token");
        }
        return anonymous().header("Authorization", "Bearer " + adminToken);
    }

    public RequestSpecification anonymous() {
        return request(port).basePath("/api/v1").contentType(ContentType.JSON);
    }

    /** Creates a link with a generated code. */
    public ShortLink createLink(String url) {
        var link = admin().body(Map.of("url", url))
                .post("/links")
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
        return new ShortLink(link.getString("id"), link.getString("code"), url);
    }

    /** Opens a short link as a browser would, without following it. */
    public Response visit(String code) {
        return request(port)
                .redirects()
                .follow(false)
                .header("User-Agent", BROWSER)
                .get("/{code}", code);
    }

    public long clicks(ShortLink link) {
        return admin().get("/links/{id}", link.id())
                .then()
                .statusCode(200)
                .extract()
                .jsonPath()
                .getLong("total.clicks");
    }

    /** The Prometheus text. */
    public String metrics() {
        return management("/q/metrics").asString();
    }

    public Response management(String path) {
        return request(port + 1).accept("text/plain").get(path);
    }

    /** The sum of the series that start with the given text, such as a metric's name. */
    public double metric(String start) {
        return metrics()
                .lines()
                .filter(line -> line.startsWith(start))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    private static RequestSpecification request(int port) {
        return RestAssured.given().baseUri("http://127.0.0.1:" + port).port(port);
    }

    public record ShortLink(String id, String code, String url) {}
}

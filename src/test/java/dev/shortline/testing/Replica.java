package dev.shortline.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.LongSupplier;

/** One process of the packaged application. It keeps its port and its journal when started again. */
public final class Replica extends Part {
    private final int port;
    private final Map<String, String> variables;
    private Api administrator;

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

    /** The API as the administrator sees it. */
    public Api api() {
        if (administrator == null) {
            administrator = Api.anonymousAt(port).signIn("admin", Stack.setting("ADMIN_PASSWORD"));
        }
        return administrator;
    }

    /** A request of the administrator's, with JSON for a body. */
    public RequestSpecification admin() {
        return api().request().contentType(ContentType.JSON);
    }

    /** Creates a link with a generated code. */
    public ShortLink createLink(String url) {
        var link = Api.read(api().post("/links", Map.of("url", url)), 201);
        return new ShortLink(link.get("id").asText(), link.get("code").asText(), url);
    }

    /** Opens a short link as a browser would, without following it. */
    public Response visit(String code) {
        return request(port)
                .redirects()
                .follow(false)
                .header("User-Agent", Browser.FIREFOX)
                .get("/{code}", code);
    }

    public long clicks(ShortLink link) {
        return Api.read(api().get("/links/{id}", link.id()), 200)
                .requiredAt("/total/clicks")
                .asLong();
    }

    /** Returns once a click has gone all the way. */
    public void awaitConsumer() {
        ShortLink link = createLink("https://example.com/first");
        visit(link.code()).then().statusCode(302);
        await().atMost(Duration.ofMinutes(2)).until(() -> clicks(link) == 1);
    }

    public void awaitClicks(ShortLink link, long exactly) {
        awaitClicks(() -> clicks(link), exactly, exactly);
    }

    /** The count must also stay there once the journal is empty, or a click that came twice would go unseen. */
    public void awaitClicks(LongSupplier count, long least, long most) {
        await().atMost(Duration.ofMinutes(2)).during(Duration.ofSeconds(2)).untilAsserted(() -> {
            assertThat(metric("shortline_journal_clicks")).isZero();
            assertThat(count.getAsLong()).isBetween(least, most);
        });
    }

    /** Returns once no API request holds a place. */
    public void awaitIdle() {
        Waits.patiently("all room to be given back").until(() -> metric("shortline_api_active") == 0);
    }

    /** The Prometheus text. */
    public String metrics() {
        return management("/q/metrics").asString();
    }

    public Response management(String path) {
        return request(port + 1).accept("text/plain").get(path);
    }

    /** The sum of the series that start with the given text, such as a metric's name. There must be some. */
    public double metric(String start) {
        return metrics()
                .lines()
                .filter(line -> line.startsWith(start))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .reduce(Double::sum)
                .orElseThrow(() -> new AssertionError("There is no metric " + start));
    }

    private static RequestSpecification request(int port) {
        return RestAssured.given().baseUri("http://127.0.0.1:" + port).port(port);
    }

    public record ShortLink(String id, String code, String url) {}
}

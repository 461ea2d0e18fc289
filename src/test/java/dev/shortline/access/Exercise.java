package dev.shortline.access;

import dev.shortline.testing.Api;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A line of {@code operations.txt}. */
record Exercise(Audience audience, String method, String target, String body) {

    static List<Exercise> all() throws IOException, URISyntaxException {
        return Files.readAllLines(
                        Path.of(Exercise.class.getResource("operations.txt").toURI()))
                .stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(Exercise::parse)
                .toList();
    }

    private static Exercise parse(String line) {
        String[] columns = line.split("\\s+", 4);
        Audience audience = Audience.valueOf(columns[0].toUpperCase(Locale.ROOT));
        return new Exercise(
                audience, columns[1], columns[2], columns.length > 3 ? columns[3].replace("\\n", "\n") : "");
    }

    /** Such as {@code GET /groups/*}, however the path's variables are written. */
    static String operation(String method, String path) {
        return method.toUpperCase(Locale.ROOT) + " "
                + path.replaceAll("\\?.*", "").replaceAll("\\$\\w+|\\{\\w+}", "*");
    }

    String operation() {
        return operation(method, target);
    }

    boolean writes() {
        return !method.equals("GET");
    }

    Response send(Api sender, Belongings belongings) {
        RequestSpecification request = sender.request();
        if (!body.isEmpty()) {
            request.contentType(body.startsWith("{") ? "application/json" : "text/csv")
                    .body(belongings.fillIn(body));
        }
        return request.request(method, belongings.fillIn(target));
    }

    @Override
    public String toString() {
        return method + " " + target + " " + body;
    }
}

package dev.shortline.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.faults.Wire.Request;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.Json;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;

/** Makes requests, valid and malformed, for the operations of an OpenAPI document. */
final class RequestGenerator {
    /** Longer request lines and headers are the HTTP server's to refuse, before the API sees them. */
    private static final int LONGEST_PARAMETER = 1_000;

    private static final List<String> ODD_TYPES = List.of(
            "",
            "text/plain",
            "application/json; charset=utf-99",
            "a",
            "*/*",
            "multipart/form-data",
            "application/x-www-form-urlencoded",
            "a/b;q=x");

    record Operation(String method, String path, JsonObject description) {
        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    private final Random random;
    private final Values values;
    private final Function<String, List<JsonObject>> lists;

    /** @param lists gives some items of the collection at a path */
    RequestGenerator(JsonObject document, Random random, String mock, Function<String, List<JsonObject>> lists) {
        this.random = random;
        this.lists = lists;
        this.values = new Values(document, random, mock, collection -> existing(collection, "id"));
    }

    static List<Operation> operations(JsonObject document) {
        var operations = new ArrayList<Operation>();
        document.getJsonObject("paths")
                .forEach(path -> ((JsonObject) path.getValue())
                        .forEach(method -> operations.add(new Operation(
                                method.getKey().toUpperCase(Locale.ROOT),
                                path.getKey().replaceFirst("^/api/v1", ""),
                                (JsonObject) method.getValue()))));
        return operations;
    }

    Request next(Operation operation, User user) {
        values.beginRequest();
        // Each comes from another network, so that wrong passwords lock nobody out.
        var headers = new HashMap<>(
                Map.of("X-Forwarded-For", "10.%d.%d.1".formatted(random.nextInt(256), random.nextInt(256))));
        var query = new StringJoiner("&", "?", "").setEmptyValue("");
        JsonArray parameters = operation.description().getJsonArray("parameters", new JsonArray());
        for (Object each : parameters) {
            var parameter = (JsonObject) each;
            if (!parameter.getString("in").equals("path") && random.nextInt(parameters.size() + 2) < 2) {
                add(parameter, query, headers);
            }
        }
        Buffer body = body(operation.description().getJsonObject("requestBody"), headers);
        if (values.isOddTurn() && random.nextInt(3) == 0) {
            headers.put(values.any(List.of("Content-Type", "Accept")), values.any(ODD_TYPES));
        }
        return user.request(operation.method(), path(operation.path()) + query, headers, body);
    }

    private void add(JsonObject parameter, StringJoiner query, Map<String, String> headers) {
        String name = parameter.getString("name");
        Object value = values.draw(name, parameter.getJsonObject("schema"));
        if (parameter.getString("in").equals("header")) {
            headers.put(name, encode(value));
        } else if (value instanceof JsonArray several) {
            several.forEach(one -> query.add(name + "=" + encode(one)));
        } else {
            query.add(name + "=" + encode(value));
        }
    }

    /** A variable names an item of the collection before it. */
    private String path(String template) {
        var path = new StringBuilder();
        for (String segment : template.substring(1).split("/", -1)) {
            String value = segment;
            if (segment.startsWith("{")) {
                value = encode(
                        values.isOddTurn()
                                ? values.odd()
                                : existing(path.toString(), segment.substring(1, segment.length() - 1)));
            }
            path.append('/').append(value);
        }
        return path.toString();
    }

    private String existing(String collection, String field) {
        List<JsonObject> items = lists.apply(collection);
        if (items.isEmpty()) {
            return "1234";
        }
        JsonObject item = values.any(items);
        return item.getString(field, item.getString("id"));
    }

    private Buffer body(JsonObject description, Map<String, String> headers) {
        if (description == null) {
            return Buffer.buffer();
        }
        JsonObject content = description.getJsonObject("content");
        if (content.containsKey("text/csv") || content.containsKey("*/*")) {
            headers.put("Content-Type", "text/csv");
            return damaged(Buffer.buffer(table()));
        }
        String type = values.any(List.copyOf(content.fieldNames()));
        headers.put("Content-Type", type);
        return damaged(
                Json.encodeToBuffer(values.draw("", content.getJsonObject(type).getJsonObject("schema"))));
    }

    /** Cut short only at the very start or end, so that no address in it can come to name another server. */
    private Buffer damaged(Buffer body) {
        return values.isOddTurn() && random.nextInt(4) == 0
                ? body.slice(0, values.any(List.of(0, 1, body.length() - 1)))
                : body;
    }

    private String table() {
        var table = new StringBuilder("url,code,title,time,createdAt,clicks,tags\n");
        for (int row = 0; row < 3; row++) {
            table.append(values.address() instanceof String address ? address : "");
            for (int column = 0; column < 6; column++) {
                table.append(',').append(values.isOddTurn() ? values.odd() : "");
            }
            table.append('\n');
        }
        return table.toString();
    }

    private static String encode(Object value) {
        String text = String.valueOf(value);
        return URLEncoder.encode(text.substring(0, Math.min(text.length(), LONGEST_PARAMETER)), UTF_8)
                .replace("+", "%20");
    }
}

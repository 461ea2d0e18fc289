package dev.shortline.faults;

import dev.shortline.platform.http.Cursor;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Draws values for the schemas of an OpenAPI document: sound ones, with odd ones among them.
 *
 * <p>The server may fetch an address that it is given. So a field that holds one only ever gets the mock's, or no text.
 */
final class Values {
    private static final List<Object> NOT_TEXT =
            Arrays.asList(null, new JsonArray(), new JsonObject(), new JsonArray().addNull());
    private static final List<Object> ODD = List.of(
            "",
            " ",
            "\0",
            "\ud800",
            "a\r\nb",
            "%",
            "%zz",
            "'\"\\",
            "_%*+-@()~<>",
            "../..",
            "/",
            ".",
            "null",
            "ß🚀İ\u202e",
            "x".repeat(65),
            "é".repeat(300),
            "🚀".repeat(1_000),
            "x".repeat(70_000),
            "0000-00-00",
            "0001-01-01",
            "9999-12-31",
            "+999999999-12-31",
            "1969-12-31T23:59:59Z",
            "0000-01-01T00:00:00+18:00",
            "9999-12-31T23:59:59.999999999-18:00",
            "+1000000000-12-31T23:59:59Z",
            "-999999999-01-01T00:00:00Z",
            "Etc/GMT+12",
            -1,
            0,
            1,
            1_001,
            1.5,
            1e300,
            Integer.MAX_VALUE,
            Integer.MIN_VALUE,
            Long.MAX_VALUE,
            Long.MIN_VALUE,
            String.valueOf(Long.MAX_VALUE),
            BigInteger.TEN.pow(30),
            true);

    /** What the document leaves to its descriptions, by the name of the field. */
    private static final Map<String, List<Object>> SOUND = Map.of(
            "tz|timeZone", List.of("UTC", "Asia/Kathmandu", "Pacific/Apia"),
            "from", List.of("2024-02-29", "2024-03-01T10:07:00Z"),
            "to", List.of("2024-03-31", "2024-03-02T10:07:00+05:45"),
            ".*[pP]assword", List.of("correct horse battery"),
            "color|background", List.of("000", "ffeedd"),
            "redirectStatus", List.of(301, 302, 307),
            "tag|tags|addTags|removeTags", List.of("red", "green"));

    private final JsonObject schemas;
    private final Random random;
    private final String mock;
    private final UnaryOperator<String> existing;
    private double oddness;

    /** @param existing gives the id of something in a collection, such as {@code /groups} */
    Values(JsonObject document, Random random, String mock, UnaryOperator<String> existing) {
        this.schemas = document.getJsonObject("components").getJsonObject("schemas");
        this.random = random;
        this.mock = mock;
        this.existing = existing;
    }

    /** A request with one odd value gets further than one with many, so each draws its own share. */
    void beginRequest() {
        oddness = any(List.of(0.0, 0.1, 0.1, 0.3));
    }

    boolean isOddTurn() {
        return random.nextDouble() < oddness;
    }

    Object odd() {
        return random.nextInt(6) == 0 ? any(NOT_TEXT) : any(ODD);
    }

    Object draw(String name, JsonObject schema) {
        if (name.matches("(?i).*(url|image)s?")) {
            return address();
        }
        return isOddTurn() ? odd() : sound(name, resolve(schema));
    }

    Object address() {
        if (!isOddTurn()) {
            return mock + "/" + word();
        }
        return random.nextBoolean() ? any(NOT_TEXT) : mock + "/" + any(ODD);
    }

    <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private Object sound(String name, JsonObject schema) {
        Object types = schema.getValue("type", "string");
        String type = types instanceof JsonArray several ? several.getString(0) : (String) types;
        if (type.equals("object")) {
            return object(schema);
        } else if (type.equals("array")) {
            return new JsonArray(Stream.generate(() -> draw(name, schema.getJsonObject("items")))
                    .limit(random.nextInt(1, 4))
                    .toList());
        } else if (schema.containsKey("enum")) {
            return any(schema.getJsonArray("enum").stream().toList());
        }
        return SOUND.entrySet().stream()
                .filter(known -> name.matches(known.getKey()))
                .findAny()
                .map(known -> any(known.getValue()))
                .orElseGet(() -> scalar(name, type, schema));
    }

    private Object scalar(String name, String type, JsonObject schema) {
        if (schema.getValue("default") != null && random.nextBoolean()) {
            return schema.getValue("default");
        }
        return switch (type) {
            case "boolean" -> random.nextBoolean();
            case "integer", "number" -> any(List.of(1, 2, 200));
            default ->
                schema.getString("format", "").equals("date-time")
                        ? "209%d-01-01T00:00:00Z".formatted(random.nextInt(10))
                        : text(name);
        };
    }

    private String text(String name) {
        return switch (name) {
            case "groupId", "moveTo" -> existing.apply("/groups");
            case "linkId" -> existing.apply("/links");
            case "ids" -> existing.apply(random.nextBoolean() ? "/links" : "/groups");
            case "cursor" -> cursor();
            default -> word();
        };
    }

    /** Well formed for some list, with keys that no list would give. */
    private String cursor() {
        List<Long> keys = List.of(0L, 1L, -1L, 1_800_000_000_000L, Long.MIN_VALUE, Long.MAX_VALUE);
        return Cursor.of(LongStream.generate(() -> any(keys))
                        .limit(random.nextInt(1, 4))
                        .toArray())
                .toString();
    }

    private JsonObject object(JsonObject schema) {
        var object = new JsonObject();
        JsonObject properties = schema.getJsonObject("properties", new JsonObject());
        JsonArray required = schema.getJsonArray("required", new JsonArray());
        for (String name : properties.fieldNames()) {
            boolean needed = required.contains(name) || name.equals("url");
            if (needed ? !isOddTurn() : random.nextInt(properties.size() + 1) < 2) {
                object.put(name, draw(name, properties.getJsonObject(name)));
            }
        }
        return object;
    }

    private JsonObject resolve(JsonObject schema) {
        String reference = schema.getString("$ref");
        if (reference != null) {
            return resolve(schemas.getJsonObject(reference.substring(reference.lastIndexOf('/') + 1)));
        }
        JsonArray alternatives = schema.getJsonArray("anyOf", schema.getJsonArray("oneOf"));
        return alternatives == null ? schema : resolve(alternatives.getJsonObject(0));
    }

    private String word() {
        return "w" + Integer.toString(random.nextInt(1 << 30), Character.MAX_RADIX);
    }
}

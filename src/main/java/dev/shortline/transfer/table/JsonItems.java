package dev.shortline.transfer.table;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortline.platform.http.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads as rows the items of a JSON list, which may lie inside an API's envelope, or objects one after another. */
final class JsonItems<C extends Enum<C> & Layout.Column> {
    private static final Pattern BEGINNING = Pattern.compile("\\s*+(\\{\\s*+[\"}]|\\[\\s*+[{\"\\]])");
    private static final Set<String> ENVELOPES =
            Set.of("data", "items", "links", "shortUrls", "urls", "clicks", "records", "results", "rows");
    private static final int DEEPEST_ENVELOPE = 3;
    private static final int LONGEST_PREFIX = 30;

    private final Layout<C> layout;
    private final JsonParser parser;
    private final Meter meter;
    private final Consumer<Row<C>> rows;
    private Row.Origin<C> origin;
    private long count;

    private JsonItems(Layout<C> layout, JsonParser parser, Meter meter, Consumer<Row<C>> rows) {
        this.layout = layout;
        this.parser = parser;
        this.meter = meter;
        this.rows = rows;
        this.origin = origin(List.of());
    }

    static boolean isJson(String beginning) {
        return BEGINNING.matcher(beginning).lookingAt();
    }

    static <C extends Enum<C> & Layout.Column> void read(TextFile file, Layout<C> layout, Consumer<Row<C>> rows)
            throws IOException {
        file.read((text, meter) -> {
            try (JsonParser parser = new JsonMapper().createParser(text)) {
                new JsonItems<>(layout, parser, meter, rows).readAll();
            } catch (JsonProcessingException broken) {
                JsonLocation at = broken.getLocation();
                String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
                throw Problem.malformed("The file is not valid JSON" + place + ".");
            }
        });
    }

    private void readAll() throws IOException {
        while (parser.nextToken() != null) {
            readValue(0);
        }
    }

    private void readValue(int depth) throws IOException {
        if (parser.isExpectedStartArrayToken()) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                deliver(parser.readValueAsTree());
            }
        } else if (parser.isExpectedStartObjectToken()) {
            readEnvelopeOrItem(depth);
        } else {
            deliver(parser.readValueAsTree());
        }
    }

    private void readEnvelopeOrItem(int depth) throws IOException {
        ObjectNode item = JsonNodeFactory.instance.objectNode();
        boolean envelope = false;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (parser.nextToken().isStructStart() && ENVELOPES.contains(name) && depth < DEEPEST_ENVELOPE) {
                envelope = true;
                item.removeAll();
                readValue(depth + 1);
            } else {
                item.set(name, parser.readValueAsTree());
            }
        }
        if (!envelope) {
            deliver(item);
        }
    }

    private void deliver(JsonNode item) {
        List<String> names = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        C bare = layout.bare();
        if (item.isTextual() && bare != null) {
            names.add(bare.name());
            cells.add(Cells.trim(item.asText()));
        }
        flatten("", item, names, cells);
        if (!names.equals(origin.header().headings())) {
            origin = origin(names);
        }
        meter.startRow(++count + 1);
        rows.accept(new Row<>(origin, count, cells));
    }

    /** The fields of an inner object become columns such as "meta.validUntil", unless it is a column itself. */
    private void flatten(String prefix, JsonNode item, List<String> names, List<String> cells) {
        for (Map.Entry<String, JsonNode> field : item.properties()) {
            JsonNode value = field.getValue();
            if (prefix.isEmpty() && value.isObject() && isGrouping(field.getKey())) {
                flatten(field.getKey() + ".", value, names, cells);
            } else {
                names.add(prefix + field.getKey());
                cells.add(value.isContainerNode() ? value.toString() : Cells.trim(value.asText("")));
            }
        }
    }

    private boolean isGrouping(String name) {
        return name.length() <= LONGEST_PREFIX && !layout.knows(name);
    }

    private Row.Origin<C> origin(List<String> names) {
        return new Row.Origin<>(new Header<>(layout, names), "", Grid.USUAL_DAY_ZERO);
    }
}

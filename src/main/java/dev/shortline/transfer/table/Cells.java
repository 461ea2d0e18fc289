package dev.shortline.transfer.table;

import io.vertx.core.json.DecodeException;
import io.vertx.core.json.Json;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Values as the text of a cell, in both directions. */
public final class Cells {
    private static final int LONGEST_QUOTED = 60;
    private static final Pattern UNSAFE_IN_LIST = Pattern.compile("[,;|\\[\\n]");

    private Cells() {}

    /** What has more structure than a list of plain words is written as JSON. */
    static String text(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case String _, Number _, Boolean _, Instant _ -> value.toString();
            case List<?> list
            when list.stream().allMatch(Cells::isPlainWord) ->
                String.join(", ", list.stream().map(Object::toString).toList());
            default -> Json.encode(value);
        };
    }

    private static boolean isPlainWord(Object item) {
        return item instanceof String word && !UNSAFE_IN_LIST.matcher(word).find();
    }

    /** Where bars separate the items, commas belong to them. */
    static List<String> split(String cell) {
        if (cell.isEmpty()) {
            return List.of();
        }
        try {
            return cell.startsWith("[") ? items(new JsonArray(cell).stream().map(Cells::name)) : separated(cell);
        } catch (DecodeException notJson) {
            return separated(cell);
        }
    }

    private static List<String> separated(String cell) {
        return items(Arrays.stream(cell.split(cell.contains("|") ? "\\|" : "[,;\\n]")));
    }

    private static List<String> items(Stream<String> items) {
        return items.map(Cells::trim).filter(item -> !item.isEmpty()).toList();
    }

    /** Some products list tags as objects. */
    private static String name(@Nullable Object item) {
        return Objects.toString(item instanceof JsonObject object ? object.getValue("name") : item, "");
    }

    /** Spreadsheets bring spaces that {@link String#strip} does not know, and joined files a byte-order mark. */
    static String trim(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isBlank(cell.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(cell.charAt(end - 1))) {
            end--;
        }
        return cell.substring(start, end);
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
    }

    /** For a message. */
    public static String quote(String cell) {
        return cell.codePointCount(0, cell.length()) <= LONGEST_QUOTED
                ? '"' + cell + '"'
                : '"' + cell.substring(0, cell.offsetByCodePoints(0, LONGEST_QUOTED)) + "…\"";
    }
}

package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The check that every list in a body passes. */
public final class FieldLists {
    private FieldLists() {}

    /** Checks a list's length, then each item under its own field name, such as {@code tags[2]}. */
    public static <T, R> List<R> check(
            String field, @Nullable List<T> items, int most, BiFunction<String, T, R> check) {
        if (items == null) {
            return List.of();
        } else if (items.size() > most) {
            throw Problem.invalid(field, "This list may have up to " + most + " items.");
        }
        return IntStream.range(0, items.size())
                .mapToObj(i -> checkItem(field + "[" + i + "]", items.get(i), check))
                .toList();
    }

    private static <T, R> R checkItem(String field, @Nullable T item, BiFunction<String, T, R> check) {
        return check.apply(field, Problem.require(field, item));
    }
}

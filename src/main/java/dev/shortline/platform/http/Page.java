package dev.shortline.platform.http;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. {@code next} is the cursor of the following page, or null on the last. */
public record Page<T>(List<T> items, @Nullable String next) {
    /** Takes up to {@code limit + 1} rows; the extra one only tells that there is another page. */
    public static <T> Page<T> of(List<T> rows, int limit, Function<T, Cursor> position) {
        return rows.size() <= limit
                ? new Page<>(rows, null)
                : new Page<>(
                        rows.subList(0, limit),
                        position.apply(rows.get(limit - 1)).toString());
    }

    public <R> Page<R> map(Function<T, R> mapper) {
        return new Page<>(items.stream().map(mapper).toList(), next);
    }
}

package dev.shortline.transfer;

import io.smallrye.mutiny.Multi;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table to be written.
 *
 * @param portions read only as fast as they are asked for. Each is lazy, so that its rows are made on the thread that
 *     writes them, and not on the event loop.
 */
record Export<T>(String name, List<Column<T>> columns, Multi<Stream<T>> portions) {

    record Column<T>(String heading, Function<T, @Nullable Object> value) {}

    List<String> headings() {
        return columns.stream().map(Column::heading).toList();
    }

    List<@Nullable Object> values(T row) {
        List<@Nullable Object> values = new ArrayList<>(columns.size());
        columns.forEach(column -> values.add(column.value().apply(row)));
        return values;
    }
}

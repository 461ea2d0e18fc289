package dev.shortline.transfer.table;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes rows as they come. It never closes its stream. */
public interface TableWriter {
    /** One value a column: text, a number, a flag, an instant, or a list or record that JSON can hold. */
    void write(List<@Nullable Object> values) throws IOException;

    void finish() throws IOException;

    /** Leaves a file that no reader takes for whole. Most formats see to that by lacking their end. */
    default void abandon() throws IOException {}
}

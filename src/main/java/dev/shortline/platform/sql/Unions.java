package dev.shortline.platform.sql;

import java.util.Collection;
import java.util.function.Function;

/** Reads the first rows of several index ranges at once. With {@code IN}, MySQL would read and sort them whole. */
public final class Unions {
    private Unions() {}

    /**
     * Writes one statement, with a range for each key.
     *
     * @param keys at least one
     * @param first an {@code ORDER BY} with a {@code LIMIT}, which is applied to each range and then to their union
     */
    public static <T> SqlText firstOfAll(Collection<T> keys, Function<T, SqlText> range, String first) {
        SqlText select = new SqlText("SELECT * FROM (");
        String separator = "(";
        for (T key : keys) {
            select.add(separator).add(range.apply(key)).add(first).add(")");
            separator = " UNION ALL (";
        }
        return select.add(") ranges").add(first);
    }
}

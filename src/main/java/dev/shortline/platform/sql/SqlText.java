package dev.shortline.platform.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * SQL with its values written out, for statements of many rows, where text is nearly twice as fast as binding. Text and
 * bytes are written as hex literals, so no value can be read as SQL, whatever the server's escaping mode.
 */
public final class SqlText {
    private static final HexFormat HEX = HexFormat.of();

    private final StringBuilder text;

    public SqlText(String sql) {
        text = new StringBuilder(sql);
    }

    /**
     * Leaves out the columns in which every row has the table's default, so that MySQL need not parse them.
     *
     * @param defaults by column, for those whose default is not null
     */
    public static SqlText insert(
            String table, List<String> columns, Map<String, ?> defaults, List<@Nullable Object[]> rows) {
        int[] used = IntStream.range(0, columns.size())
                .filter(column -> !allHave(defaults.get(columns.get(column)), rows, column))
                .toArray();
        String names = Arrays.stream(used).mapToObj(columns::get).collect(joining(","));
        return new SqlText("INSERT INTO " + table + " (" + names + ") VALUES ").rows(rows, row -> pick(row, used));
    }

    private static boolean allHave(@Nullable Object value, List<@Nullable Object[]> rows, int column) {
        for (@Nullable Object[] row : rows) {
            if (!Objects.equals(row[column], value)) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Object[] pick(@Nullable Object[] row, int[] columns) {
        @Nullable Object[] picked = new Object[columns.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = row[columns[i]];
        }
        return picked;
    }

    /** Adds SQL that we wrote. Never pass a user's text here. */
    public SqlText add(String sql) {
        text.append(sql);
        return this;
    }

    public SqlText add(SqlText other) {
        text.append(other.text);
        return this;
    }

    public SqlText number(long number) {
        text.append(number);
        return this;
    }

    /** Takes null, a {@code String}, {@code byte[]}, {@code Instant}, {@code Boolean} or whole number. */
    public SqlText value(@Nullable Object value) {
        return switch (value) {
            case null -> add("NULL");
            case String string -> add("_utf8mb4 ").value(string.getBytes(UTF_8));
            case byte[] bytes -> add("x'").add(HEX.formatHex(bytes)).add("'");
            case Instant time -> add("'").add(Utc.local(time).toString()).add("'");
            case Boolean flag -> number(flag ? 1 : 0);
            default -> number(((Number) value).longValue());
        };
    }

    /** Writes {@code (a,b,c)}. An empty list becomes {@code (NULL)}, which {@code IN} never matches. */
    public SqlText list(Collection<? extends @Nullable Object> values) {
        String separator = "(";
        for (Object value : values) {
            add(separator).value(value);
            separator = ",";
        }
        return add(values.isEmpty() ? "(NULL)" : ")");
    }

    /** Writes {@code (a,b),(c,d)}, to follow {@code VALUES}. There must be at least one item. */
    public <T> SqlText rows(Iterable<T> items, Function<T, @Nullable Object[]> columns) {
        String separator = "";
        for (T item : items) {
            add(separator).list(Arrays.asList(columns.apply(item)));
            separator = ",";
        }
        return this;
    }

    /** The columns of one row, for {@link #rows}. */
    public static @Nullable Object[] row(@Nullable Object... columns) {
        return columns;
    }

    public int length() {
        return text.length();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

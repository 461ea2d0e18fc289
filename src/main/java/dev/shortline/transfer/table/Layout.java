package dev.shortline.transfer.table;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a kind of file is expected to hold. */
public final class Layout<C extends Enum<C> & Layout.Column> {
    private static final Pattern DECORATION = Pattern.compile("\\(utc\\)|[^\\p{L}\\p{N}]");

    /** A constant that is required or bare is named as one of its headings. */
    public interface Column {
        /** The best first, as in {@code "short code, keyword, source beside target"}. */
        String headings();
    }

    /** A column's name in somebody's files. One that is too common to trust counts only beside another. */
    record Heading(String name, @Nullable String beside) {
        boolean isAmong(Set<String> names) {
            return names.contains(name) && (beside == null || names.contains(beside));
        }
    }

    private final Map<C, List<Heading>> headings = new LinkedHashMap<>();
    private final List<C> required;
    private final @Nullable C bare;
    private final List<Heading> needless;

    /**
     * Reads the columns' headings.
     *
     * @param columns in the order in which they get to pick their heading
     * @param bare the column that a list of URLs with no header fills, if there may be such a list
     * @param needless headings whose columns are left out without a warning
     */
    public Layout(List<C> columns, List<C> required, @Nullable C bare, String needless) {
        columns.forEach(column -> headings.put(column, parse(column.headings())));
        this.required = required;
        this.bare = bare;
        this.needless = parse(needless);
    }

    private static List<Heading> parse(String list) {
        return Arrays.stream(list.split(","))
                .map(item -> item.split("\\sbeside\\s"))
                .map(words -> new Heading(fold(words[0]), words.length > 1 ? fold(words[1]) : null))
                .toList();
    }

    /** "Long URL", "long_url" and "longUrl" are one name. */
    static String fold(String heading) {
        return DECORATION.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    Map<C, List<Heading>> headings() {
        return headings;
    }

    @Nullable
    C bare() {
        return bare;
    }

    boolean knows(String heading) {
        String name = fold(heading);
        return headings.values().stream()
                .flatMap(List::stream)
                .anyMatch(known -> known.name().equals(name));
    }

    boolean isNeedless(String foldedHeading) {
        return needless.stream().anyMatch(known -> known.name().equals(foldedHeading));
    }

    boolean isSatisfiedBy(Set<C> columns) {
        return columns.containsAll(required);
    }

    /** Such as {@code "code" and "time"}. */
    String requiredNames() {
        return String.join(
                " and ",
                required.stream()
                        .map(column -> '"' + column.name().toLowerCase(Locale.ROOT) + '"')
                        .toList());
    }
}

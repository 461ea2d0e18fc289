package dev.shortline.transfer.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Which cell of a row holds which column. */
final class Header<C extends Enum<C> & Layout.Column> {
    private static final int ABSENT = -1;

    private final Layout<C> layout;
    private final List<String> headings;
    private final Map<C, Integer> positions = new HashMap<>();

    /** The folded headings; one that a column has picked is emptied. */
    private final List<String> unclaimed;

    Header(Layout<C> layout, List<String> headings) {
        this.layout = layout;
        this.headings = headings;
        this.unclaimed = new ArrayList<>(headings.stream().map(Layout::fold).toList());
        Set<String> all = Set.copyOf(unclaimed);
        layout.headings().forEach((column, names) -> claim(column, names, all));
    }

    /** For a list of values of one column. */
    static <C extends Enum<C> & Layout.Column> Header<C> only(Layout<C> layout, C column) {
        return new Header<>(layout, List.of(column.name().toLowerCase(Locale.ROOT)));
    }

    private void claim(C column, List<Layout.Heading> names, Set<String> all) {
        for (Layout.Heading heading : names) {
            int position = heading.isAmong(all) ? unclaimed.indexOf(heading.name()) : ABSENT;
            if (position != ABSENT) {
                unclaimed.set(position, "");
                positions.put(column, position);
                return;
            }
        }
    }

    List<String> headings() {
        return headings;
    }

    /** The column's cell; empty if the file or the row has none. */
    String cell(C column, List<String> cells) {
        int position = positions.getOrDefault(column, ABSENT);
        return position == ABSENT || position >= cells.size() ? "" : cells.get(position);
    }

    boolean isComplete() {
        return layout.isSatisfiedBy(positions.keySet());
    }

    long recognised() {
        return positions.size();
    }

    List<String> ignored() {
        return IntStream.range(0, headings.size())
                .filter(i -> !unclaimed.get(i).isEmpty() && !layout.isNeedless(unclaimed.get(i)))
                .mapToObj(headings::get)
                .toList();
    }
}

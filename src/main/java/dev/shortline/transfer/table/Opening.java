package dev.shortline.transfer.table;

import dev.shortline.platform.http.Problem;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the first lines of a grid show: a header, perhaps below a title, or else a bare list of URLs. */
final class Opening<C extends Enum<C> & Layout.Column> {
    private static final int LINES = 50;

    /** A title may name its source. More lines with URLs are data, which a later header must not hide. */
    private static final int TITLE_URLS = 1;

    private static final Pattern URL = Pattern.compile(
            "([a-z][a-z0-9+.-]*+://|mailto:|tel:|sms:).+|[\\p{L}\\p{N}.-]{1,253}\\.\\p{L}{2,63}([/:?#].*)?",
            Pattern.CASE_INSENSITIVE);

    /** The data starts after line {@code after}. */
    record Start<C extends Enum<C> & Layout.Column>(Grid grid, Header<C> header, long after) {}

    private final Grid grid;
    private final Layout<C> layout;
    private @Nullable Start<C> best;
    private int lines;
    private int divided;
    private int withUrls;
    private int bareUrls;

    private Opening(Grid grid, Layout<C> layout) {
        this.grid = grid;
        this.layout = layout;
    }

    /**
     * Picks among the readings of one file. With no header to go by, a separator counts only if every line has it: a
     * comma in some URLs is part of them.
     */
    static <C extends Enum<C> & Layout.Column> Optional<Start<C>> find(List<? extends Grid> readings, Layout<C> layout)
            throws IOException {
        List<Opening<C>> openings =
                readings.stream().map(grid -> new Opening<>(grid, layout)).toList();
        for (Opening<C> opening : openings) {
            opening.read();
        }
        return openings.stream()
                .flatMap(opening -> Optional.ofNullable(opening.best).stream())
                .max(Comparator.comparingLong((Start<C> start) -> start.header().recognised())
                        .thenComparingInt(start -> start.header().headings().size()))
                .or(() -> openings.stream()
                        .filter(opening -> opening.lines > 0 && opening.divided == opening.lines)
                        .findFirst()
                        .orElse(openings.getFirst())
                        .asBareList());
    }

    /** A wrong separator looks like a broken quote. One that is really broken is met again when the rows are read. */
    private void read() throws IOException {
        try {
            grid.read((number, cells) -> Grid.isBlank(cells) || look(number, cells));
        } catch (Problem problem) {
            if (!(grid instanceof CsvGrid) || problem.details().status() != 400) {
                throw problem;
            }
        }
    }

    private boolean look(long number, List<String> cells) {
        boolean hasUrl = cells.stream().anyMatch(cell -> URL.matcher(cell).matches());
        if (hasUrl && best != null) {
            return false;
        }
        if (withUrls <= TITLE_URLS && cells.stream().noneMatch(cell -> cell.contains("://"))) {
            consider(new Header<>(layout, cells), number);
        }
        withUrls += hasUrl ? 1 : 0;
        divided += cells.size() > 1 ? 1 : 0;
        bareUrls += hasUrl && Grid.isBlank(cells.subList(1, cells.size())) ? 1 : 0;
        return ++lines < LINES;
    }

    private void consider(Header<C> header, long number) {
        if (header.isComplete()
                && (best == null || header.recognised() > best.header().recognised())) {
            best = new Start<>(grid, header, number);
        }
    }

    private Optional<Start<C>> asBareList() {
        return Optional.ofNullable(layout.bare())
                .filter(column -> bareUrls > 0 && 2 * bareUrls >= lines)
                .map(column -> new Start<>(grid, Header.only(layout, column), 0));
    }
}

package dev.shortline.transfer.table;

import dev.shortline.platform.http.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A CSV, XLSX or JSON file as rows of known columns. The format is told from the content. Whatever is wrong with the
 * file as a whole shows in {@link #survey}, so that nothing is imported from a file that cannot be read to its end.
 */
public final class TableFile<C extends Enum<C> & Layout.Column> implements Closeable {
    private static final byte[] ZIP = {'P', 'K', 3, 4};
    private static final int MOST_NAMED = 50;

    private interface Table<C extends Enum<C> & Layout.Column> {
        void read(Consumer<Row<C>> rows) throws IOException;
    }

    private final Path path;
    private final Layout<C> layout;
    private final Limits limits;
    private final DiskSpace.Claim disk;
    private final Runnable pulse;
    private final List<Table<C>> tables = new ArrayList<>();
    private final Set<String> ignoredSheets = new LinkedHashSet<>();
    private final Set<String> ignoredColumns = new LinkedHashSet<>();
    private @Nullable Workbook workbook;
    private @Nullable Header<C> lastHeader;
    private boolean hasRequiredColumns;
    private long rowCount;

    /** The pulse runs as the file is read, and may throw to stop that. */
    public TableFile(Path path, Layout<C> layout, Limits limits, DiskSpace.Claim disk, Runnable pulse) {
        this.path = path;
        this.layout = layout;
        this.limits = limits;
        this.disk = disk;
        this.pulse = pulse;
    }

    /** The first reading. Gives the number of rows. */
    public long survey(Consumer<Row<C>> rows) throws IOException {
        try {
            findTables();
            read(rows.andThen(this::note));
        } catch (CharacterCodingException notUtf8) {
            throw Problem.malformed("The file is neither an XLSX workbook nor text in UTF-8."
                    + " Save it again as \"CSV UTF-8\" or as XLSX, without a password.");
        }
        if (tables.isEmpty() || (rowCount > 0 && !hasRequiredColumns)) {
            throw Problem.malformed("No header was found: the file must name its columns, and " + layout.requiredNames()
                    + " among them. JSON must have nothing before its first bracket."
                    + " With curl, use --data-binary, since -d drops line breaks.");
        }
        return rowCount;
    }

    public void read(Consumer<Row<C>> rows) throws IOException {
        for (Table<C> table : tables) {
            table.read(rows);
        }
    }

    /** What the survey found that will not be read. */
    public List<String> omissions() {
        List<String> omissions = new ArrayList<>();
        if (!ignoredColumns.isEmpty()) {
            omissions.add("These columns are not imported: " + String.join(", ", ignoredColumns) + ".");
        }
        if (!ignoredSheets.isEmpty()) {
            omissions.add(
                    "These sheets have no header, and are not imported: " + String.join(", ", ignoredSheets) + ".");
        }
        return omissions;
    }

    private void findTables() throws IOException {
        if (isZip()) {
            findSheets();
            return;
        }
        TextFile text = new TextFile(path, pulse);
        String beginning = text.beginning();
        if (beginning.isEmpty()) {
            throw Problem.malformed("The file is empty. Send it as the request's body.");
        } else if (JsonItems.isJson(beginning)) {
            tables.add(rows -> JsonItems.read(text, layout, rows));
        } else {
            Opening.find(CsvGrid.readings(text), layout).ifPresent(start -> add(start, "", Grid.USUAL_DAY_ZERO));
        }
    }

    private boolean isZip() throws IOException {
        try (InputStream bytes = Files.newInputStream(path)) {
            return Arrays.equals(bytes.readNBytes(ZIP.length), ZIP);
        }
    }

    private void findSheets() throws IOException {
        Workbook book = new Workbook(path, disk, pulse);
        workbook = book;
        book.load(limits);
        for (Sheet sheet : book.sheets()) {
            Optional<Opening.Start<C>> start = Opening.find(List.of(sheet), layout);
            if (start.isPresent()) {
                add(start.get(), book.sheets().size() > 1 ? Cells.quote(sheet.name()) : "", book.dayZero());
            } else {
                remember(ignoredSheets, sheet.name());
            }
        }
    }

    /** Files that were joined repeat their header. */
    private void add(Opening.Start<C> start, String sheet, LocalDate dayZero) {
        Row.Origin<C> origin = new Row.Origin<>(start.header(), sheet, dayZero);
        tables.add(rows -> start.grid().read((number, cells) -> {
            if (number > start.after()
                    && !Grid.isBlank(cells)
                    && !cells.equals(start.header().headings())) {
                rows.accept(new Row<>(origin, number, cells));
            }
            return true;
        }));
    }

    private void note(Row<C> row) {
        limits.requireRows(++rowCount);
        if (!row.header().equals(lastHeader)) {
            lastHeader = row.header();
            hasRequiredColumns |= lastHeader.isComplete();
            lastHeader.ignored().forEach(heading -> remember(ignoredColumns, heading));
        }
    }

    private static void remember(Set<String> names, String name) {
        if (names.size() < MOST_NAMED) {
            names.add(Cells.quote(name));
        }
    }

    @Override
    public void close() throws IOException {
        if (workbook != null) {
            workbook.close();
        }
    }
}

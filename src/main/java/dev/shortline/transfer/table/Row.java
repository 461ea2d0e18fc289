package dev.shortline.transfer.table;

import dev.shortline.platform.http.Problem;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One row of a file. A cell that cannot be read as what is asked for is a {@link Problem} that quotes it. */
public final class Row<C extends Enum<C> & Layout.Column> {
    /** What databases and spreadsheets write where there is no value. */
    private static final Set<String> NOTHING =
            Set.of("null", "\\n", "none", "nan", "n/a", "#n/a", "na", "-", "–", "—", "never", "0000-00-00 00:00:00");

    private static final Set<String> YES = Set.of("true", "yes", "y", "1", "on");
    private static final Set<String> NO = Set.of("false", "no", "n", "0", "off");
    private static final Pattern GROUPED = Pattern.compile("([1-9]\\d{0,2}(?:[,.'’ ]\\d{3}){1,4})(?:[.,]00?)?");
    private static final Pattern PLAIN = Pattern.compile("\\d{1,15}([.,]\\d{1,15})?([eE]\\+?\\d\\d?)?");
    private static final double LARGEST = 1e15;

    /**
     * Where rows come from.
     *
     * @param sheet empty unless the file has several
     * @param dayZero the date that a spreadsheet's number 0 stands for
     */
    record Origin<C extends Enum<C> & Layout.Column>(Header<C> header, String sheet, LocalDate dayZero) {}

    private final Origin<C> origin;
    private final long number;
    private final List<String> cells;

    Row(Origin<C> origin, long number, List<String> cells) {
        this.origin = origin;
        this.number = number;
        this.cells = cells;
    }

    /** As a spreadsheet numbers it; in JSON, the item's place in its list. From 1. */
    public long number() {
        return number;
    }

    public String sheet() {
        return origin.sheet();
    }

    Header<C> header() {
        return origin.header();
    }

    /** Roughly the memory that it takes, in bytes. */
    public long size() {
        return cells.stream().mapToLong(cell -> 2L * cell.length() + 16).sum();
    }

    /** A separator inside an unquoted value moves every later cell into the wrong column. */
    public void requireAligned() {
        int width = origin.header().headings().size();
        for (int i = width; i < cells.size(); i++) {
            if (!cells.get(i).isEmpty()) {
                throw Problem.malformed("This row has more cells than the header has names."
                        + " Name every column, and put quotes around a value that holds the separator.");
            }
        }
    }

    /** For free text, in which "none" is a word like any other. */
    public @Nullable String text(C column) {
        String cell = origin.header().cell(column, cells);
        return cell.isEmpty() ? null : cell;
    }

    public @Nullable String value(C column) {
        String cell = text(column);
        return cell == null || NOTHING.contains(cell.toLowerCase(Locale.ROOT)) ? null : cell;
    }

    public List<String> list(C column) {
        return Cells.split(origin.header().cell(column, cells));
    }

    public @Nullable Boolean flag(C column) {
        String cell = value(column);
        if (cell != null && !isYes(cell) && !isNo(cell)) {
            throw unreadable(column, "is neither true nor false.");
        }
        return cell == null ? null : isYes(cell);
    }

    public static boolean isYes(String cell) {
        return YES.contains(cell.toLowerCase(Locale.ROOT));
    }

    public static boolean isNo(String cell) {
        return NO.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** In a whole number, a mark before three digits can only separate thousands. */
    public @Nullable Long whole(C column) {
        String cell = value(column);
        if (cell == null) {
            return null;
        }
        String number = narrow(cell);
        Matcher grouped = GROUPED.matcher(number);
        if (grouped.matches()) {
            return Long.valueOf(grouped.group(1).replaceAll("\\D", ""));
        }
        double value = PLAIN.matcher(number).matches() ? Double.parseDouble(number.replace(',', '.')) : Double.NaN;
        if (value % 1 != 0 || value > LARGEST) {
            throw unreadable(column, "is not a whole number of 0 or more.");
        }
        return (long) value;
    }

    /** East Asian keyboards type full-width digits. */
    private static String narrow(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFKC);
    }

    public @Nullable Instant time(C column, Times times) {
        String cell = value(column);
        return cell == null ? null : times.read(narrow(cell), origin.dayZero(), cause -> unreadable(column, cause));
    }

    /** The cause continues a sentence that starts with the cell. */
    public Problem unreadable(C column, String cause) {
        Header<C> header = origin.header();
        return Problem.invalid(
                header.cell(column, header.headings()), Cells.quote(header.cell(column, cells)) + " " + cause);
    }
}

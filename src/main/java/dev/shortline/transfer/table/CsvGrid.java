package dev.shortline.transfer.table;

import dev.shortline.platform.http.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A text file as one separator divides it. */
record CsvGrid(TextFile file, char separator) implements Grid {

    /** The tab comes first because no URL holds one, so a single column is left whole. */
    static List<CsvGrid> readings(TextFile file) {
        return "\t,;|".chars().mapToObj(c -> new CsvGrid(file, (char) c)).toList();
    }

    @Override
    public void read(Lines lines) throws IOException {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        file.read((text, meter) -> read(format.parse(text), meter, lines));
    }

    /** After a broken quote nobody can tell where rows end, so it is the whole file's problem. */
    private static void read(CSVParser parser, Meter meter, Lines lines) throws IOException {
        try {
            for (CSVRecord line : parser) {
                meter.startRow(line.getRecordNumber() + 1);
                if (!lines.accept(line.getRecordNumber(), cells(line))) {
                    return;
                }
            }
        } catch (UncheckedIOException failure) {
            if (failure.getCause() instanceof CSVException) {
                throw Problem.malformed("Row " + meter.row() + " has a quote that is not closed at the end of its cell."
                        + " Put the whole value in quotes, and double each quote inside it.");
            }
            throw failure.getCause();
        }
    }

    private static List<String> cells(CSVRecord line) {
        if (line.size() > Limits.COLUMNS) {
            throw Limits.rowTooLarge(line.getRecordNumber());
        }
        List<String> cells = new ArrayList<>(line.size());
        for (String cell : line.values()) {
            cells.add(FormulaGuard.remove(Cells.trim(cell)));
        }
        return cells;
    }
}

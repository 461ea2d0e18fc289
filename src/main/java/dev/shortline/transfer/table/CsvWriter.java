package dev.shortline.transfer.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/** RFC 4180, after the byte-order mark without which Excel garbles UTF-8. */
final class CsvWriter implements TableWriter {
    private final Writer out;
    private final StringBuilder line = new StringBuilder();

    CsvWriter(OutputStream bytes, List<String> headings) throws IOException {
        out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        out.write(ByteOrderMark.UTF_BOM);
        CSVFormat.RFC4180.printRecord(out, headings.toArray());
    }

    @Override
    public void write(List<@Nullable Object> values) throws IOException {
        line.setLength(0);
        for (int i = 0; i < values.size(); i++) {
            CSVFormat.RFC4180.print(FormulaGuard.add(Cells.text(values.get(i))), line, i == 0);
        }
        CSVFormat.RFC4180.println(line);
        out.append(line);
    }

    @Override
    public void finish() throws IOException {
        out.flush();
    }

    /** The quote is left open on purpose. */
    @Override
    public void abandon() throws IOException {
        out.write("\"The export failed here, so this file is incomplete.");
        out.flush();
    }
}

package dev.shortline.transfer.table;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.Deflater;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Text goes inline, so that no table of shared strings grows, and is never a formula. A full sheet starts another. */
final class XlsxWriter implements TableWriter {
    static final int SHEET_ROWS = 1_048_576;

    /** Each flush walks all of the sheet's rows so far, so it must not come often. */
    private static final long FLUSHED_AT = 8 << 20;

    private static final int CELL_OVERHEAD = 60;

    private final Workbook workbook;
    private final String title;
    private final List<String> headings;
    private final int sheetRows;
    private Worksheet sheet;
    private int sheets;
    private int row;
    private long held;

    XlsxWriter(OutputStream out, String title, List<String> headings, int sheetRows) {
        this.workbook = new Workbook(out, "Shortline", null);
        this.title = title;
        this.headings = headings;
        this.sheetRows = sheetRows;
        workbook.setCompressionLevel(Deflater.BEST_SPEED);
        this.sheet = nextSheet();
    }

    private Worksheet nextSheet() {
        Worksheet next = workbook.newWorksheet(++sheets == 1 ? title : title + " " + sheets);
        next.freezePane(0, 1);
        for (int column = 0; column < headings.size(); column++) {
            next.inlineString(0, column, headings.get(column));
            next.style(0, column).bold().set();
            next.width(column, 24);
        }
        row = 1;
        return next;
    }

    @Override
    public void write(List<@Nullable Object> values) throws IOException {
        if (row == sheetRows) {
            sheet.finish();
            sheet = nextSheet();
        } else if (held > FLUSHED_AT) {
            sheet.flush();
            held = 0;
        }
        for (int column = 0; column < values.size(); column++) {
            write(column, values.get(column));
        }
        row++;
    }

    private void write(int column, @Nullable Object value) {
        held += CELL_OVERHEAD;
        switch (value) {
            case Number number -> sheet.value(row, column, number);
            case Boolean flag -> sheet.value(row, column, flag);
            case null, default -> writePieces(column, Cells.text(value));
        }
    }

    /** Only the last column may need more than one. */
    private void writePieces(int firstColumn, String text) {
        held += text.length();
        for (int start = 0, column = firstColumn; start < text.length(); column++) {
            int end = Math.min(text.length(), start + XlsxText.PIECE);
            end += end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
            sheet.inlineString(row, column, XlsxText.escape(text.substring(start, end)));
            start = end;
        }
    }

    @Override
    public void finish() throws IOException {
        workbook.finish();
    }
}

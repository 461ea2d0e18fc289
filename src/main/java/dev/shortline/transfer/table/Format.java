package dev.shortline.transfer.table;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** What an export can be written as. */
public enum Format {
    CSV("text/csv; charset=utf-8"),
    XLSX("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    JSON("application/json");

    private final String contentType;

    Format(String contentType) {
        this.contentType = contentType;
    }

    public String contentType() {
        return contentType;
    }

    public TableWriter open(OutputStream out, String title, List<String> headings) throws IOException {
        return switch (this) {
            case CSV -> new CsvWriter(out, headings);
            case XLSX -> new XlsxWriter(out, title, headings, XlsxWriter.SHEET_ROWS);
            case JSON -> new JsonWriter(out, headings);
        };
    }
}

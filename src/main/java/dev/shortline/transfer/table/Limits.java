package dev.shortline.transfer.table;

import dev.shortline.platform.http.Problem;
import java.util.Locale;

/** How much a file may hold. */
public record Limits(long bytes, long rows) {
    static final int ROW_BYTES = 1 << 20;
    static final int COLUMNS = 16_384;
    private static final int UNPACKING = 4;

    public void requireBytes(long count) {
        if (count > bytes) {
            throw tooLarge("A file may have up to %,d bytes (SHORTLINE_IMPORT_MAX_SIZE). Split it.", bytes);
        }
    }

    /** A double, so that no sum of the sizes that an archive claims can overflow. */
    void requireUnpacked(double count) {
        if (count > UNPACKING * bytes) {
            throw tooLarge("A workbook may unpack to %,d bytes. Split it, or save it as CSV.", UNPACKING * bytes);
        }
    }

    void requireRows(long count) {
        if (count > rows) {
            throw tooLarge("A file may have up to %,d rows (SHORTLINE_IMPORT_MAX_ROWS). Split it.", rows);
        }
    }

    static Problem rowTooLarge(long number) {
        return tooLarge("Row %d is over 1 MiB or 16,384 columns long. Is a quote there left open?", number);
    }

    static Problem tooLarge(String format, long number) {
        return Problem.tooLarge(String.format(Locale.ROOT, format, number));
    }
}

package dev.shortline.transfer.table;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;

/** Lines of cells that can be read any number of times: a CSV file or a sheet. */
interface Grid {
    LocalDate USUAL_DAY_ZERO = LocalDate.of(1899, 12, 30);

    interface Lines {
        /** The cells are trimmed. Gives whether to go on. */
        boolean accept(long number, List<String> cells);
    }

    void read(Lines lines) throws IOException;

    static boolean isBlank(List<String> cells) {
        return cells.stream().allMatch(String::isEmpty);
    }
}

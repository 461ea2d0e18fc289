package dev.shortline.transfer.table;

/**
 * The apostrophe that keeps a spreadsheet from running a CSV cell. A cell that already looks guarded gets one more, so
 * that removing one always gives back the text.
 */
final class FormulaGuard {
    private static final String FORMULA_STARTS = "=+-@\t\r\n＝＋－＠";

    private FormulaGuard() {}

    static String add(String cell) {
        return needsGuard(cell) ? "'" + cell : cell;
    }

    static String remove(String cell) {
        return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
    }

    private static boolean needsGuard(String cell) {
        int start = 0;
        while (start < cell.length() && cell.charAt(start) == '\'') {
            start++;
        }
        return start < cell.length() && FORMULA_STARTS.indexOf(cell.charAt(start)) >= 0;
    }
}

package dev.shortline.transfer.table;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How XLSX holds text that XML or a cell cannot. */
final class XlsxText {
    /** A cell holds 32,767 characters. Longer text is cut at this length, and goes on in the cells to its right. */
    static final int PIECE = 32_000;

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern UNWRITABLE =
            Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

    private XlsxText() {}

    static String escape(String text) {
        return UNWRITABLE
                .matcher(text)
                .replaceAll(found -> "_x"
                        + HexFormat.of()
                                .withUpperCase()
                                .toHexDigits(found.group().charAt(0)) + "_");
    }

    static String unescape(String text) {
        return !text.contains("_x")
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(found.group(1)))));
    }
}

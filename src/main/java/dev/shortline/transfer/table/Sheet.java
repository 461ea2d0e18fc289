package dev.shortline.transfer.table;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/** A worksheet's cells as text. A formula gives the value that it was saved with, and a date its number of days. */
record Sheet(String name, String part, Parts parts, SharedStrings strings) implements Grid {
    private static final int SHOWN_DIGITS = 15;

    @Override
    public void read(Lines lines) throws IOException {
        parts.read(part, xml -> read(xml, lines));
    }

    private void read(Xml xml, Lines lines) throws XMLStreamException {
        long number = 0;
        while (xml.next()) {
            if (xml.name().equals("row")) {
                String stated = xml.attribute("r");
                number = stated.isEmpty() ? number + 1 : Long.parseLong(stated);
                if (!lines.accept(number, rejoined(cells(xml, number)))) {
                    return;
                }
            }
        }
    }

    private List<String> cells(Xml xml, long number) throws XMLStreamException {
        List<String> cells = new ArrayList<>();
        int length = 0;
        for (int row = xml.depth(); xml.nextWithin(row); ) {
            if (xml.name().equals("c")) {
                int column = Math.max(cells.size(), column(xml.attribute("r")));
                String value = value(xml);
                length += value.length();
                if (column >= Limits.COLUMNS || length > Limits.ROW_BYTES) {
                    throw Limits.rowTooLarge(number);
                }
                while (cells.size() < column) {
                    cells.add("");
                }
                cells.add(value);
            }
        }
        return cells;
    }

    /** From 0, for a reference such as AB12. */
    private static int column(String reference) {
        int column = 0;
        for (int i = 0; i < Math.min(4, reference.length()) && Character.isLetter(reference.charAt(i)); i++) {
            column = 26 * column + Character.toUpperCase(reference.charAt(i)) - 'A' + 1;
        }
        return column - 1;
    }

    private String value(Xml xml) throws XMLStreamException {
        String type = xml.attribute("t");
        String value = "";
        for (int cell = xml.depth(); xml.nextWithin(cell); ) {
            if (xml.name().equals("is")) {
                value = xml.richText();
            } else if (xml.name().equals("v")) {
                value = typed(type, xml.text());
            }
        }
        return value;
    }

    private String typed(String type, String stored) throws XMLStreamException {
        if (stored.isBlank()) {
            return "";
        }
        return switch (type) {
            case "s" -> strings.get(Long.parseLong(stored.strip()));
            case "b" -> Boolean.toString(Row.isYes(stored));
            case "", "n" -> number(stored);
            default -> XlsxText.unescape(stored);
        };
    }

    /** As a spreadsheet shows it: 1200, and not 1.2E3 or 1199.9999999999998. */
    private static String number(String stored) {
        return stored.chars().allMatch(Character::isDigit)
                ? stored
                : BigDecimal.valueOf(Double.parseDouble(stored))
                        .round(new MathContext(SHOWN_DIGITS))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** Undoes the cutting of an export's long last cell. */
    private static List<String> rejoined(List<String> cells) {
        for (int last = cells.size() - 1; last > 0 && cells.get(last - 1).length() >= XlsxText.PIECE; last--) {
            cells.set(last - 1, cells.get(last - 1) + cells.remove(last));
        }
        cells.replaceAll(Cells::trim);
        return cells;
    }
}

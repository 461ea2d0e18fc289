package dev.shortline.transfer.table;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/**
 * The visible sheets of an XLSX file. The libraries that read these keep the shared strings on the heap, or need AWT,
 * which the native image lacks.
 */
final class Workbook implements Closeable {
    private static final LocalDate DAY_ZERO_1904 = LocalDate.of(1904, 1, 1);

    private final Parts parts;
    private final SharedStrings strings;
    private final List<Sheet> sheets = new ArrayList<>();
    private LocalDate dayZero = Grid.USUAL_DAY_ZERO;

    Workbook(Path path, DiskSpace.Claim disk, Runnable pulse) throws IOException {
        parts = new Parts(path, pulse);
        strings = new SharedStrings(disk);
    }

    void load(Limits limits) throws IOException {
        String main = ofType("officeDocument", parts.relations("")).stream()
                .findFirst()
                .orElseThrow(Parts::damaged);
        List<Parts.Relation> relations = parts.relations(main);
        parts.readSmall(main, xml -> readSheets(xml, relations));
        List<String> tables = ofType("sharedStrings", relations);
        limits.requireUnpacked(Stream.concat(tables.stream(), sheets.stream().map(Sheet::part))
                .mapToDouble(parts::size)
                .sum());
        for (String table : tables) {
            parts.read(table, strings::load);
        }
    }

    List<Sheet> sheets() {
        return sheets;
    }

    LocalDate dayZero() {
        return dayZero;
    }

    private void readSheets(Xml xml, List<Parts.Relation> relations) throws XMLStreamException {
        while (xml.next()) {
            if (xml.name().equals("workbookPr") && Row.isYes(xml.attribute("date1904"))) {
                dayZero = DAY_ZERO_1904;
            } else if (xml.name().equals("sheet") && List.of("", "visible").contains(xml.attribute("state"))) {
                String id = xml.attribute("id");
                relations.stream()
                        .filter(relation ->
                                relation.id().equals(id) && relation.type().endsWith("/worksheet"))
                        .findFirst()
                        .ifPresent(relation ->
                                sheets.add(new Sheet(xml.attribute("name"), relation.part(), parts, strings)));
            }
        }
    }

    private static List<String> ofType(String type, List<Parts.Relation> relations) {
        return relations.stream()
                .filter(relation -> relation.type().endsWith("/" + type))
                .map(Parts.Relation::part)
                .toList();
    }

    @Override
    public void close() throws IOException {
        try (parts) {
            strings.close();
        }
    }
}

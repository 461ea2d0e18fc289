package dev.shortline.transfer.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** XLSX files part by part, for what our own writer never produces. */
final class Workbooks {
    private static final String RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private Workbooks() {}

    static byte[] of(String properties, String sharedStrings, String rows) throws IOException {
        return zip(Map.of(
                "_rels/.rels",
                "<Relationships>" + relation("a", "officeDocument", "xl/workbook.xml") + "</Relationships>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships>" + relation("s", "worksheet", "/xl/worksheets/first.xml")
                        + relation("t", "sharedStrings", "texts.xml") + "</Relationships>",
                "xl/workbook.xml",
                "<workbook xmlns:r='" + RELATION + "'><workbookPr " + properties + "/><sheets>"
                        + "<sheet name='Old' state='hidden' r:id='s'/><sheet name='Links' r:id='s'/></sheets></workbook>",
                "xl/texts.xml",
                "<sst>" + sharedStrings + "</sst>",
                "xl/worksheets/first.xml",
                "<x:worksheet xmlns:x='urn:x'><x:sheetData>" + rows + "</x:sheetData></x:worksheet>"));
    }

    static byte[] zip(Map<String, String> parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static String relation(String id, String type, String target) {
        return "<Relationship Id='" + id + "' Type='" + RELATION + "/" + type + "' Target='" + target + "'/>";
    }
}

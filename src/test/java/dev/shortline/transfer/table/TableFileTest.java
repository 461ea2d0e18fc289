package dev.shortline.transfer.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableFileTest {
    private enum Field implements Layout.Column {
        URL("long url, url"),
        TITLE("title");

        private final String headings;

        Field(String headings) {
            this.headings = headings;
        }

        @Override
        public String headings() {
            return headings;
        }
    }

    private static final Layout<Field> LAYOUT =
            new Layout<>(List.of(Field.values()), List.of(Field.URL), Field.URL, "id");
    private static final String A = "https://example.com/a,b;c";
    private static final String B = "https://example.com/b";

    @TempDir
    Path directory;

    private Limits limits = new Limits(1 << 30, 1_000_000);
    private DiskSpace space = new DiskSpace(1 << 30);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "url,title\n\"https://example.com/a,b;c\",Café\nhttps://example.com/b,\n",
                "\uFEFF\"Long URL\";\"TITLE\"\r\n\"https://example.com/a,b;c\";Café\r\nhttps://example.com/b",
                "Title\tlong_url\rCafé\thttps://example.com/a,b;c\r\thttps://example.com/b\r",
                "My links, 2024\n\n,,\n url , title,\n \"https://example.com/a,b;c\" , Café\u00a0,\n,,\nhttps://example.com/b,,\n\n",
                "sep=;\nurl;title\n\"https://example.com/a,b;c\";Café\nurl;title\nhttps://example.com/b;\n",
                "[{\"url\": \"https://example.com/a,b;c\", \"title\": \"Café\"}, \"https://example.com/b\"]",
                "{\"total\": 2, \"data\": [{\"title\": \"Café\", \"longUrl\": \"https://example.com/a,b;c\"},"
                        + " {\"url\": \"https://example.com/b\", \"title\": null}]}",
                "{\"url\": \"https://example.com/a,b;c\", \"title\": \"Café\"}\n{\"url\": \"https://example.com/b\"}\n"
            })
    void readsAFileHoweverItWasSaved(String file) throws IOException {
        List<Row<Field>> rows = read(file);

        assertThat(rows).extracting(row -> row.text(Field.URL)).containsExactly(A, B);
        assertThat(rows).extracting(row -> row.text(Field.TITLE)).containsExactly("Café", null);
    }

    @ParameterizedTest
    @ValueSource(strings = {A + "\n\n" + B, "URL\n" + A + "\n" + B, '"' + A + "\",,\n" + B + ",,\n"})
    void leavesTheUrlsOfAListWhole(String file) throws IOException {
        assertThat(read(file)).extracting(row -> row.text(Field.URL)).containsExactly(A, B);
    }

    @Test
    void aHeaderHidesNoUrlsAboveIt() throws IOException {
        assertThat(read(B + "\n" + B + "\nurl\n" + B)).hasSize(3);
        assertThat(read("From," + B + "\nurl,user.id\n" + B + ",7")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1204", "1,204", "1.204", "1 204", "1204.0", "1.204,00", "1.204E+03", "１２０４"})
    void readsACountHoweverItIsWritten(String count) throws IOException {
        assertThat(read("url;title\n" + B + ";" + count).getFirst().whole(Field.TITLE))
                .isEqualTo(1204);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12.5", "-3", "1E99", "about 12", "#DIV/0!"})
    void refusesWhatIsNoCount(String count) throws IOException {
        Row<Field> row = read("url;title\n" + B + ";" + count).getFirst();

        assertThatThrownBy(() -> row.whole(Field.TITLE)).hasMessageContaining('"' + count + "\" is not a whole number");
    }

    @Test
    void numbersRowsAsASpreadsheetDoes() throws IOException {
        assertThat(read("Report\nurl,title\n\n" + B + ",\"two\nlines\"\n" + B))
                .extracting(Row::number)
                .containsExactly(4L, 5L);
    }

    @Test
    void namesWhatIsWrongWithAFile() throws IOException {
        String text = "url,title\n" + (B + ",\n").repeat(2_000) + B + ",Café\n";
        assertRefused(text.getBytes(ISO_8859_1), "UTF-8");
        assertRefused(text.getBytes(UTF_16), "UTF-8");
        assertRefused("", "empty");
        assertRefused(B + ",First\n" + B + ",Second\n", "No header");
        assertRefused("[{\"address\": \"x\"}]", "No header");
        assertRefused("url,title\n" + B + ",\n" + B + ",\"open\n" + B + ",\n", "Row 3 has a quote");
        assertRefused("[{\"url\": \"" + B + "\"},\n{\"url\"", "not valid JSON at line 2");
        assertRefused(Workbooks.zip(Map.of("links.csv", text)), "not a whole XLSX");
        assertRefused(Arrays.copyOf(Workbooks.of("", "", ""), 300), "not a whole XLSX");
    }

    @Test
    void refusesWhatIsPastALimit() throws IOException {
        String endless = "x".repeat(2 << 20);
        assertRefused("url\n\"" + endless, "Row 2 is over 1 MiB");
        assertRefused("[{\"url\": \"" + endless + "\"}]", "Row 1 is over 1 MiB");
        assertRefused(Workbooks.of("", "<si><t>" + endless + "</t></si>", ""), "over 1 MiB");

        limits = new Limits(100_000, 2);
        assertRefused((B + "\n").repeat(3), "up to 2 rows");
        assertRefused(Workbooks.of("", "", "<row/>".repeat(100_000)), "may unpack to 400,000 bytes");
    }

    @Test
    void aWorkbooksTextsTakeTheDiskThatImportsShare() throws IOException {
        byte[] workbook = Workbooks.of(
                "",
                ("<si><t>" + B + "x".repeat(1_000) + "</t></si>").repeat(4_000),
                "<row><c t='s'><v>0</v></c></row>");
        space = new DiskSpace(5 << 20);

        try (DiskSpace.Claim another = space.open()) {
            another.newFile().growTo(3 << 20);
            assertRefused(workbook, "busy with other imports");
        }
        assertThat(read(workbook)).hasSize(1);

        space = new DiskSpace(2 << 20);
        assertRefused(workbook, "SHORTLINE_IMPORT_SPACE");
    }

    @Test
    void readsAWorkbookAsASpreadsheetShowsIt() throws IOException {
        String strings = """
                <si><t>title</t></si><si><t>url</t></si>
                <si><r><t>Ca</t></r><r><rPr><b/></rPr><t>fé_x000D_!</t></r><rPh><t>kafe</t></rPh></si>""";
        List<Row<Field>> rows = read(Workbooks.of("date1904='1'", strings, """
                <x:row r='2'><x:c r='B2' t='s'><x:v>0</x:v></x:c><x:c r='AA2' t='s'><x:v>1</x:v></x:c></x:row>
                <x:row r='7'><x:c r='B7' t='s'><x:v>2</x:v></x:c>
                  <x:c r='AA7' t='str'><x:f>A1</x:f><x:v>https://example.com/b</x:v></x:c></x:row>
                <x:row><x:c/><x:c><x:v>1.1999999999999998E3</x:v></x:c></x:row>
                <x:row><x:c/><x:c><x:v>43893.5</x:v></x:c></x:row>"""));

        assertThat(rows).extracting(Row::number).containsExactly(7L, 8L, 9L);
        assertThat(rows.getFirst().text(Field.TITLE)).isEqualTo("Café\r!");
        assertThat(rows.getFirst().text(Field.URL)).isEqualTo(B);
        assertThat(rows.get(1).whole(Field.TITLE)).isEqualTo(1200);
        assertThat(rows.get(2).time(Field.TITLE, new Times(ZoneOffset.UTC, null)))
                .isEqualTo("2024-03-04T12:00:00Z");
    }

    @Test
    void readsMoreSharedStringsAndEscapesThanFitInACache() throws IOException {
        List<String> urls =
                IntStream.range(0, 40_000).mapToObj(i -> B + "?a&b&c&d=" + i).toList();
        String strings = urls.stream()
                .map(url -> "<si><t>" + url.replace("&", "&amp;") + "</t></si>")
                .collect(Collectors.joining());
        String rows = IntStream.range(0, urls.size())
                .mapToObj(i -> "<row><c t='s'><v>" + i + "</v></c></row>")
                .collect(Collectors.joining());

        assertThat(read(Workbooks.of("", strings, rows)).stream().map(row -> row.text(Field.URL)))
                .isEqualTo(urls);
    }

    @ParameterizedTest
    @EnumSource
    void readsBackWhatItWrote(Format format) throws IOException {
        List<String> titles = List.of(
                "=1+1",
                "'=1",
                "'plain",
                "-",
                "NULL",
                "a\"b,c;d\te\r\nf",
                "_x0041_ <&> \u0001!",
                "🚀".repeat(40_000) + "!",
                "x" + "🚀".repeat(20_000));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        write(format.open(file, "links", List.of("url", "title")), titles).finish();

        assertThat(read(file.toByteArray()).stream().map(row -> row.text(Field.TITLE)))
                .isEqualTo(titles);
    }

    @Test
    void keepsAnyListApart() {
        for (List<String> tags : List.of(List.of("a", "b c"), List.of("a, b"), List.of("a|b", "[c]"), List.of("[]"))) {
            assertThat(Cells.split(Cells.text(tags))).isEqualTo(tags);
        }
    }

    @Test
    void guardsFormulasInCsv() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        write(Format.CSV.open(file, "links", List.of("url", "title")), List.of("=A1", "+1", "-1", "@x"))
                .finish();

        assertThat(file.toString(UTF_8)).contains(",'=A1\r\n", ",'+1\r\n", ",'-1\r\n", ",'@x\r\n");
    }

    @Test
    void goesOnInAnotherSheetWhenOneIsFull() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        write(new XlsxWriter(file, "links", List.of("url", "title"), 3), List.of("a", "b", "c"))
                .finish();

        assertThat(read(file.toByteArray()))
                .extracting(row -> row.sheet() + row.number() + row.text(Field.TITLE))
                .containsExactly("\"links\"2a", "\"links\"3b", "\"links 2\"2c");
    }

    @ParameterizedTest
    @EnumSource
    void anAbandonedFileCannotBeTakenForWhole(Format format) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        List<String> titles =
                IntStream.range(0, 80_000).mapToObj(Integer::toString).toList();
        write(format.open(file, "links", List.of("url", "title")), titles).abandon();

        assertThat(file.size()).isGreaterThan(100_000);
        assertThatThrownBy(() -> read(file.toByteArray())).hasMessageMatching(".*(quote|valid JSON|not a whole).*");
    }

    private static TableWriter write(TableWriter writer, List<String> titles) throws IOException {
        for (String title : titles) {
            writer.write(List.of(B, title));
        }
        return writer;
    }

    private void assertRefused(String file, String cause) {
        assertRefused(file.getBytes(UTF_8), cause);
    }

    private void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> read(file)).hasMessageContaining(cause);
    }

    private List<Row<Field>> read(String file) throws IOException {
        return read(file.getBytes(UTF_8));
    }

    private List<Row<Field>> read(byte[] bytes) throws IOException {
        List<Row<Field>> rows = new ArrayList<>();
        try (DiskSpace.Claim disk = space.open();
                TableFile<Field> file = new TableFile<>(
                        Files.write(directory.resolve("upload"), bytes), LAYOUT, limits, disk, () -> {})) {
            file.survey(rows::add);
        }
        return rows;
    }
}

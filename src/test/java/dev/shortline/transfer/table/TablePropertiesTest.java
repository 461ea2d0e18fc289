package dev.shortline.transfer.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.platform.http.Problem;
import dev.shortline.testing.Damage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

/** Any table survives its file, and any file is read or refused as the sender's fault. */
class TablePropertiesTest {
    private enum Column implements Layout.Column {
        URL,
        TITLE;

        @Override
        public String headings() {
            return name();
        }
    }

    private static final Layout<Column> LAYOUT =
            new Layout<>(List.of(Column.values()), List.of(Column.URL), Column.URL, "");
    private static final Times TIMES = new Times(ZoneOffset.UTC, Times.Order.DMY);
    private static final List<String> CELLS = List.of(
            "Café \"🚀\"",
            "1,204",
            "1.204E+03",
            "true",
            "a|b",
            "[\"a\", {\"name\": \"b\"}]",
            "2024-03-04T10:15:30.123+02:00",
            "Mon Mar 04 2024 1:05 PM",
            "03/04/24 10:15",
            "45355.5",
            "1709547330");
    private static final Damage DAMAGE = new Damage(
            "\" ' , ; \t | \n \r [ ] { } : null < > / & - . 0 99 99999999999 e \\ % _x000D_ \0 ９".split(" "));

    @Provide
    Arbitrary<List<String>> titles() {
        return Arbitraries.oneOf(
                        Arbitraries.of("\" ' , ; \t | \r\n = [ { < & \\ _x0041_ \1 🚀 url".split(" ")),
                        Arbitraries.strings().withCharRange(' ', '\ud7ff').ofMaxLength(3))
                .list()
                .ofMaxSize(6)
                .map(pieces -> Cells.trim(String.join("", pieces)))
                .filter(title -> !title.isEmpty())
                .list()
                .ofMaxSize(5);
    }

    @Property(seed = "1", tries = 600)
    void anyTextReadsBackAsItWasWritten(@ForAll Format format, @ForAll("titles") List<String> titles)
            throws IOException {
        assertThat(read(write(format, titles)))
                .extracting(row -> row.text(Column.TITLE))
                .isEqualTo(titles);
    }

    @Property(seed = "2")
    void anyTimeReadsBackFromAnyOffset(
            @ForAll @LongRange(max = 9_999_999_999_999L) long millis,
            @ForAll @IntRange(min = -48, max = 56) int quarters) {
        OffsetDateTime time = Instant.ofEpochMilli(millis).atOffset(ZoneOffset.ofTotalSeconds(quarters * 900));

        assertThat(row(DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time)).time(Column.TITLE, TIMES))
                .isEqualTo(time.toInstant());
    }

    @Property(seed = "3", tries = 900)
    void aDamagedFileIsReadOrRefused(@ForAll Format format, @ForAll long seed) throws IOException {
        byte[] file = DAMAGE.to(write(format, CELLS), new Random(seed));

        assertReadOrRefused(() -> read(file));
    }

    /** Damage to the archive seldom gets past the inflater. */
    @Property(seed = "4", tries = 1_000)
    void aWorkbookWithADamagedPartIsReadOrRefused(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Map<String, String> parts = unzip(Workbooks.of("date1904='1'", "<si><r><t>url</t></r></si>", """
                <row r='1'><c r='A1' t='s'><v>0</v></c><c r='B1' t='inlineStr'><is><t>title</t></is></c></row>
                <row r='2'><c t='str'><v>example.com</v></c><c r='B2'><v>1.2E3</v></c><c t='b'><v>1</v></c></row>"""));
        String victim = List.copyOf(parts.keySet()).get(random.nextInt(parts.size()));
        parts.put(victim, DAMAGE.to(parts.get(victim), random));

        assertReadOrRefused(() -> read(Workbooks.zip(parts)));
    }

    @Property(seed = "5", tries = 10_000)
    void aDamagedCellIsReadOrRefused(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Row<Column> row = row(DAMAGE.to(CELLS.get(random.nextInt(CELLS.size())), random));

        assertReadOrRefused(() -> row.time(Column.TITLE, TIMES));
        assertReadOrRefused(() -> row.whole(Column.TITLE));
        assertReadOrRefused(() -> row.flag(Column.TITLE));
        assertThat(row.list(Column.TITLE)).doesNotContain("");
    }

    private interface Reading {
        void run() throws IOException;
    }

    /** Any other exception would be a 500. */
    private static void assertReadOrRefused(Reading reading) throws IOException {
        try {
            reading.run();
        } catch (Problem refusal) {
            assertThat(refusal.details().status()).isIn(400, 413);
        }
    }

    private static Row<Column> row(String title) {
        var origin = new Row.Origin<>(Header.only(LAYOUT, Column.TITLE), "", Grid.USUAL_DAY_ZERO);
        return new Row<>(origin, 1, List.of(title));
    }

    private static byte[] write(Format format, List<String> titles) throws IOException {
        var file = new ByteArrayOutputStream();
        TableWriter writer = format.open(file, "links", List.of("url", "title"));
        for (String title : titles) {
            writer.write(List.of("https://example.com/", title));
        }
        writer.finish();
        return file.toByteArray();
    }

    private static List<Row<Column>> read(byte[] bytes) throws IOException {
        Path path = Files.write(Files.createTempFile("table", null), bytes);
        List<Row<Column>> rows = new ArrayList<>();
        try (var file =
                new TableFile<>(path, LAYOUT, new Limits(1 << 20, 1_000), new DiskSpace(1 << 30).open(), () -> {})) {
            file.survey(rows::add);
        } finally {
            Files.delete(path);
        }
        return rows;
    }

    private static Map<String, String> unzip(byte[] archive) throws IOException {
        Map<String, String> parts = new TreeMap<>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return parts;
    }
}

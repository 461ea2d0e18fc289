package dev.shortline.transfer.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A file of UTF-8. Reading any other bytes fails with a {@code CharacterCodingException}.
 *
 * @param pulse runs as the file is read, and may throw to stop that
 */
record TextFile(Path path, Runnable pulse) {
    private static final int BEGINNING = 4_096;

    interface Parser {
        void parse(Reader text, Meter meter) throws IOException;
    }

    void read(Parser parser) throws IOException {
        try (Meter meter = new Meter(Files.newInputStream(path), bytes -> pulse.run());
                Reader text = new InputStreamReader(
                        BOMInputStream.builder().setInputStream(meter).get(), UTF_8.newDecoder())) {
            parser.parse(text, meter);
        }
    }

    String beginning() throws IOException {
        StringWriter beginning = new StringWriter();
        read((text, meter) -> IOUtils.copyLarge(text, beginning, 0, BEGINNING));
        return beginning.toString();
    }
}

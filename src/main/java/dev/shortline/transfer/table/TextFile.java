package dev.shortline.transfer.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file of UTF-8. Reading any other bytes fails with a {@code CharacterCodingException}.
 *
 * @param pulse runs as the file is read, and may throw to stop that
 */
record TextFile(Path path, Runnable pulse) {
    static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final int BEGINNING = 4_096;

    interface Parser {
        void parse(Reader text, Meter meter) throws IOException;
    }

    void read(Parser parser) throws IOException {
        try (Meter meter = new Meter(Files.newInputStream(path), bytes -> pulse.run());
                Reader text = new BufferedReader(new InputStreamReader(meter, UTF_8.newDecoder()))) {
            text.mark(1);
            if (text.read() != BYTE_ORDER_MARK) {
                text.reset();
            }
            parser.parse(text, meter);
        }
    }

    String beginning() throws IOException {
        StringBuilder beginning = new StringBuilder();
        char[] chars = new char[BEGINNING];
        read((text, meter) -> beginning.append(chars, 0, Math.max(0, text.read(chars))));
        return beginning.toString();
    }
}

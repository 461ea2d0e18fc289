package dev.shortline.transfer.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import javax.xml.stream.XMLStreamException;

/** A workbook's table of texts. It holds nearly all of a list of links, so it is kept on disk. */
final class SharedStrings implements Closeable {
    private final Scratch starts;
    private final Scratch bytes;
    private long count;

    SharedStrings(DiskSpace.Claim disk) throws IOException {
        starts = new Scratch(disk);
        bytes = new Scratch(disk);
    }

    void load(Xml part) throws XMLStreamException {
        while (part.next()) {
            if (part.name().equals("si")) {
                byte[] text = part.richText().getBytes(UTF_8);
                long start = starts.getLong(count);
                bytes.put(start, text);
                starts.putLong(++count, start + text.length);
            }
        }
    }

    String get(long index) throws XMLStreamException {
        if (index < 0 || index >= count) {
            throw new XMLStreamException("There is no shared string " + index);
        }
        long start = starts.getLong(index);
        return new String(bytes.get(start, (int) (starts.getLong(index + 1) - start)), UTF_8);
    }

    @Override
    public void close() throws IOException {
        try (starts) {
            bytes.close();
        }
    }
}

package dev.shortline.transfer.table;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.shortline.platform.http.Problem;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;

/** The ZIP archive of XML parts that a workbook is. No part may unpack to more than the archive says. */
final class Parts implements Closeable {
    private static final int MOST_PARTS = 10_000;

    private static final int END_RECORD = 22;
    private static final int END_SIGNATURE = 0x06054b50;
    private static final long LARGEST_DIRECTORY = 2 << 20;

    interface Reader {
        void read(Xml xml) throws XMLStreamException;
    }

    record Relation(String id, String type, String part) {}

    private final ZipFile zip;
    private final Runnable pulse;

    Parts(Path path, Runnable pulse) throws IOException {
        try {
            requireSmallDirectory(path);
            this.zip = new ZipFile(path.toFile());
            this.pulse = pulse;
        } catch (ZipException | EOFException broken) {
            throw damaged();
        }
    }

    /** {@code ZipFile} loads an archive's whole directory onto the heap. */
    private static void requireSmallDirectory(Path path) throws IOException {
        ByteBuffer end = ByteBuffer.allocate(END_RECORD).order(LITTLE_ENDIAN);
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            file.seek(Math.max(0, file.length() - END_RECORD));
            file.readFully(end.array());
        }
        int entries = Short.toUnsignedInt(end.getShort(10));
        long bytes = Integer.toUnsignedLong(end.getInt(12));
        int comment = end.getShort(20);
        if (end.getInt(0) != END_SIGNATURE || comment != 0 || entries > MOST_PARTS || bytes > LARGEST_DIRECTORY) {
            throw damaged();
        }
    }

    static Problem damaged() {
        return Problem.malformed("The file is a ZIP archive, but not a whole XLSX workbook."
                + " Unpack it, or save it again as XLSX or as CSV in UTF-8.");
    }

    long size(String part) {
        return entry(part).getSize();
    }

    void read(String part, Reader reader) throws IOException {
        ZipEntry entry = entry(part);
        try (Meter meter = new Meter(zip.getInputStream(entry), unpacked -> watch(entry, unpacked))) {
            reader.read(new Xml(meter));
        } catch (XMLStreamException | ZipException | IllegalArgumentException broken) {
            throw damaged();
        }
    }

    /** The parts that a part refers to. The empty name stands for the archive itself. */
    List<Relation> relations(String part) throws IOException {
        int name = part.lastIndexOf('/') + 1;
        String list = part.substring(0, name) + "_rels/" + part.substring(name) + ".rels";
        List<Relation> relations = new ArrayList<>();
        readSmall(list, xml -> {
            while (xml.next()) {
                if (xml.name().equals("Relationship")
                        && xml.attribute("TargetMode").isEmpty()) {
                    String target = URI.create("/" + part)
                            .resolve(xml.attribute("Target"))
                            .normalize()
                            .toString();
                    relations.add(new Relation(xml.attribute("Id"), xml.attribute("Type"), target.substring(1)));
                }
            }
        });
        return relations;
    }

    /** For a part of which something is kept on the heap. */
    void readSmall(String part, Reader reader) throws IOException {
        if (size(part) > LARGEST_DIRECTORY) {
            throw damaged();
        }
        read(part, reader);
    }

    private void watch(ZipEntry entry, long unpacked) {
        pulse.run();
        if (unpacked > entry.getSize()) {
            throw damaged();
        }
    }

    private ZipEntry entry(String part) {
        ZipEntry entry = zip.getEntry(part);
        if (entry == null) {
            throw damaged();
        }
        return entry;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}

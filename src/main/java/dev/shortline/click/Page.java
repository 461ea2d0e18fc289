package dev.shortline.click;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * A memory-mapped file that holds one batch at a time. What is written to it is in the kernel's hands at once, with no
 * system call, and so outlives the process.
 */
final class Page {
    /** Half of the largest record that a Kafka broker takes by default. */
    static final int BYTES = 512 << 10;

    private final Path file;
    private final ByteBuffer memory;
    private final boolean reusable;

    private Page(Path file, ByteBuffer memory, boolean reusable) {
        this.file = file;
        this.memory = memory;
        this.reusable = reusable;
    }

    /** Writes every block first: a full disk is then an exception here, and not a SIGBUS in a later redirect. */
    static Page create(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, CREATE_NEW, READ, WRITE)) {
            ByteBuffer zeros = ByteBuffer.allocate(BYTES);
            while (zeros.hasRemaining()) {
                channel.write(zeros);
            }
            return new Page(file, channel.map(MapMode.READ_WRITE, 0, BYTES), true);
        } catch (IOException e) {
            Files.deleteIfExists(file);
            throw e;
        }
    }

    /** A page of an earlier process may be short or sparse, so it is only read. */
    static Page recover(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, READ)) {
            return new Page(file, channel.map(MapMode.READ_ONLY, 0, Math.min(channel.size(), BYTES)), false);
        }
    }

    boolean isReusable() {
        return reusable;
    }

    BatchEncoder begin(UUID id) {
        return new BatchEncoder(memory, id);
    }

    byte[] read(int length) {
        byte[] bytes = new byte[Math.min(length, memory.capacity())];
        memory.get(0, bytes);
        return bytes;
    }

    boolean isBlank() {
        return memory.capacity() < Integer.BYTES || memory.getInt(0) == 0;
    }

    void blank() {
        memory.putInt(0, 0);
    }

    /** The mapping lasts until it is collected, and would keep the disk space of a file that was not emptied. */
    void delete() throws IOException {
        Files.write(file, new byte[0]);
        Files.delete(file);
    }

    @Override
    public String toString() {
        return file.toString();
    }
}

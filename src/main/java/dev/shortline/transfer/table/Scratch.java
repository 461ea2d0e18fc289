package dev.shortline.transfer.table;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;

/**
 * Memory on disk, for what grows with a file. It starts as zeros, and keeps one mebibyte of its pages on the heap. It
 * is not mapped, because a mapping would hold the disk space until some later garbage collection.
 */
final class Scratch implements Closeable {
    private static final int PAGE = 4_096;
    private static final int SLOTS = 256;

    private final DiskSpace.Extent extent;
    private final FileChannel file;
    private final ByteBuffer cache = ByteBuffer.allocate(SLOTS * PAGE);
    private final long[] pages = new long[SLOTS];
    private final boolean[] changed = new boolean[SLOTS];

    Scratch(DiskSpace.Claim disk) throws IOException {
        extent = disk.newFile();
        file = FileChannel.open(Files.createTempFile("shortline-", ".scratch"), READ, WRITE, DELETE_ON_CLOSE);
        Arrays.setAll(pages, slot -> slot);
    }

    /** Claims the disk for so many longs now, rather than page by page. */
    void reserveLongs(long count) {
        extent.growTo(Math.ceilDiv(count * Long.BYTES, PAGE) * PAGE);
    }

    /** Indexes count longs, not bytes. */
    long getLong(long index) {
        return cache.getLong(locate(index * Long.BYTES, false));
    }

    void putLong(long index, long value) {
        cache.putLong(locate(index * Long.BYTES, true), value);
    }

    byte[] get(long position, int length) {
        byte[] bytes = new byte[length];
        for (int done = 0; done < length; done += restOfPage(position + done)) {
            cache.get(
                    locate(position + done, false), bytes, done, Math.min(length - done, restOfPage(position + done)));
        }
        return bytes;
    }

    void put(long position, byte[] bytes) {
        for (int done = 0; done < bytes.length; done += restOfPage(position + done)) {
            int length = Math.min(bytes.length - done, restOfPage(position + done));
            cache.put(locate(position + done, true), bytes, done, length);
        }
    }

    private static int restOfPage(long position) {
        return PAGE - (int) (position % PAGE);
    }

    /** Brings the position's page into the cache, and gives its place there. */
    private int locate(long position, boolean changes) {
        long page = position / PAGE;
        int slot = (int) (page % SLOTS);
        if (pages[slot] != page) {
            swap(slot, page);
        }
        changed[slot] |= changes;
        return slot * PAGE + (int) (position % PAGE);
    }

    private void swap(int slot, long page) {
        if (changed[slot]) {
            extent.growTo((pages[slot] + 1) * PAGE);
        }
        try {
            ByteBuffer bytes = cache.slice(slot * PAGE, PAGE);
            while (changed[slot] && bytes.hasRemaining()) {
                file.write(bytes, pages[slot] * PAGE + bytes.position());
            }
            Arrays.fill(cache.array(), slot * PAGE, (slot + 1) * PAGE, (byte) 0);
            bytes.clear();
            for (int read = 0; read >= 0 && bytes.hasRemaining(); ) {
                read = file.read(bytes, page * PAGE + bytes.position());
            }
            pages[slot] = page;
            changed[slot] = false;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

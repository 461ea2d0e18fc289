package dev.shortline.transfer.table;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/** Counts what a parser reads, so that it can be stopped before one endless value fills the heap. */
final class Meter extends InputStream {
    /** Parsers read ahead. */
    private static final int SLACK = 64 << 10;

    private final InputStream source;
    private final LongConsumer watcher;
    private long total;
    private long rowStart;
    private long row = 1;

    /** The watcher is told the bytes read so far, and may throw. */
    Meter(InputStream source, LongConsumer watcher) {
        this.source = source;
        this.watcher = watcher;
    }

    /** The parser holds nothing of what it has read so far. */
    void startRow(long number) {
        rowStart = total;
        row = number;
    }

    long row() {
        return row;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = source.read(into, offset, length);
        total += Math.max(0, count);
        if (total - rowStart > Limits.ROW_BYTES + SLACK) {
            throw Limits.rowTooLarge(row);
        }
        watcher.accept(total);
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}

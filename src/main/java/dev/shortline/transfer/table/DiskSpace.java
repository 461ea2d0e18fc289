package dev.shortline.transfer.table;

import dev.shortline.platform.http.Problem;

/**
 * The room that a replica's imports share in the temporary directory. What a workbook unpacks to is not known from its
 * size, so no limit on files could bound their sum. Each file claims its bytes before it writes them.
 */
public final class DiskSpace {
    private final long whole;
    private long taken;

    public DiskSpace(long whole) {
        this.whole = whole;
    }

    public Claim open() {
        return new Claim();
    }

    private synchronized boolean take(long bytes) {
        boolean fits = taken + bytes <= whole;
        if (fits) {
            taken += bytes;
        }
        return fits;
    }

    private synchronized void giveBack(long bytes) {
        taken -= bytes;
    }

    /** What one import holds. Close it once its files are gone. */
    public final class Claim implements AutoCloseable {
        private long held;

        private Claim() {}

        public Extent newFile() {
            return new Extent(this);
        }

        private void add(long bytes) {
            if (held + bytes > whole) {
                throw Limits.tooLarge(
                        "An import may take %,d bytes of disk (SHORTLINE_IMPORT_SPACE). Split it.", whole);
            } else if (!take(bytes)) {
                throw Problem.unavailable("The server is busy with other imports. Try again shortly.");
            }
            held += bytes;
        }

        @Override
        public void close() {
            giveBack(held);
            held = 0;
        }
    }

    /** The length that one file may have. */
    public static final class Extent {
        private final Claim claim;
        private long length;

        private Extent(Claim claim) {
            this.claim = claim;
        }

        /** Fails with 413 if the import could never have so much, and with 503 if others have it for now. */
        public void growTo(long bytes) {
            if (bytes > length) {
                claim.add(bytes - length);
                length = bytes;
            }
        }
    }
}

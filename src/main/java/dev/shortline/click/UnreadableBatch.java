package dev.shortline.click;

/** Bytes that this program cannot read as a batch. */
public final class UnreadableBatch extends Exception {
    private static final long serialVersionUID = 1L;

    private final boolean newer;

    private UnreadableBatch(String message, boolean newer) {
        super(message, null, false, false);
        this.newer = newer;
    }

    static UnreadableBatch corrupt(String how) {
        return new UnreadableBatch(how, false);
    }

    static UnreadableBatch newer(int version) {
        return new UnreadableBatch("it is in format " + version + ", which a newer Shortline wrote", true);
    }

    /** Whether it is sound, and only waits for an upgrade. */
    public boolean isNewer() {
        return newer;
    }
}

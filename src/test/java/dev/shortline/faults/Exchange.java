package dev.shortline.faults;

/**
 * One request, as its client saw it. Times are milliseconds on {@link Ledger#now}.
 *
 * @param status the HTTP status, {@link #UNANSWERED} or {@link #UNSENT}
 */
record Exchange(int replica, long start, long end, int status) {
    /** The connection broke, or the client left. The server may have done the work. */
    static final int UNANSWERED = 0;

    /** Nobody accepted the connection. */
    static final int UNSENT = -1;

    boolean isAnswered() {
        return status > 0;
    }

    boolean isAcknowledged() {
        return status >= 200 && status < 400;
    }

    /** A 503 says that the server stopped waiting for MySQL, which may still commit. */
    boolean isInDoubt() {
        return status == UNANSWERED || status == 503;
    }
}

package dev.shortline.platform.outbound;

import java.util.Objects;

/** A call that brought no HTTP answer. The message is a sentence for the user who gave the URL. */
public final class NoAnswer extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Reason {
        /** The server may not go there. */
        FORBIDDEN,
        /** No such host, no connection, or no valid certificate. */
        UNREACHABLE,
        /** Something is there, but it stayed silent, hung up or redirected to no end. */
        UNHELPFUL
    }

    private final Reason reason;

    NoAnswer(Reason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    public String detail() {
        return Objects.requireNonNull(getMessage());
    }
}

package dev.shortline.platform;

import org.jspecify.annotations.Nullable;

/**
 * A service did not answer, or there is too much work. Callers see 503. After a write, the outcome is unknown: the
 * command may still take effect.
 */
public final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private Unavailable(String message, @Nullable Throwable cause) {
        super(message, cause, false, false);
    }

    public static Unavailable service(String name, @Nullable Throwable cause) {
        return new Unavailable(name + " is not answering.", cause);
    }

    public static Unavailable overloaded() {
        return new Unavailable("The server has too much work.", null);
    }
}

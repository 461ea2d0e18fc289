package dev.shortline.platform.http;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The checks that all free text from users passes. Lengths are in characters, as MySQL counts them. */
public final class Texts {
    private Texts() {}

    /** Trimmed; blank text is the same as none. */
    public static @Nullable String optional(String field, @Nullable String text, int longest) {
        if (text == null || text.isBlank()) {
            return null;
        }
        String trimmed = text.strip();
        if (trimmed.codePointCount(0, trimmed.length()) > longest) {
            throw Problem.invalid(field, String.format(Locale.ROOT, "This may be up to %,d characters long.", longest));
        }
        if (trimmed.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
            throw Problem.invalid(field, "This holds a null character or half of a surrogate pair.");
        }
        return trimmed;
    }

    public static String required(String field, @Nullable String text, int longest) {
        return Problem.require(field, optional(field, text, longest));
    }
}

package dev.shortline.account;

import dev.shortline.platform.http.Problem;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A name that an account may have. It is shown as typed, and compared in folded form. */
record Username(String text, String folded) {
    private static final int LONGEST = 64;

    /** Normalising a run of accents takes time by the square of its length, so the length is checked first. */
    private static final int LONGEST_TYPED = 512;

    private static final Pattern ALLOWED = Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{M}\\p{Nd}._@+-]*");

    /** Only the operator can create this account, so that nobody can wait under the name for a password reset. */
    static final Username ADMIN = new Username("admin", "admin");

    static Username parse(@Nullable String typed) {
        String text = normalise(Problem.require("username", typed), Normalizer.Form.NFC);
        if (!isAllowed(text) || !isAllowed(fold(text))) {
            throw notAName();
        }
        return new Username(text, fold(text));
    }

    /** Letter case and width make no difference. */
    static String fold(String typed) {
        return normalise(typed, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    boolean isReserved() {
        return folded.equals(ADMIN.folded);
    }

    private static String normalise(String typed, Normalizer.Form form) {
        if (typed.length() > LONGEST_TYPED) {
            throw notAName();
        }
        return Normalizer.normalize(typed.strip(), form);
    }

    private static Problem notAName() {
        return Problem.invalid(
                "username", "This must be 1 to 64 letters, digits and . _ - + @, starting with a letter or a digit.");
    }

    private static boolean isAllowed(String name) {
        return name.codePointCount(0, name.length()) <= LONGEST
                && ALLOWED.matcher(name).matches();
    }
}

package dev.shortline.link;

import static com.ibm.icu.lang.UProperty.DEFAULT_IGNORABLE_CODE_POINT;
import static com.ibm.icu.lang.UProperty.EMOJI_COMPONENT;
import static com.ibm.icu.lang.UProperty.EMOJI_PRESENTATION;
import static com.ibm.icu.lang.UProperty.EXTENDED_PICTOGRAPHIC;
import static com.ibm.icu.lang.UProperty.JOIN_CONTROL;

import com.ibm.icu.lang.UCharacter;
import dev.shortline.platform.http.Problem;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** The part of a short link after the slash. It is shown as typed, but matched and unique in folded form. */
public record Code(String text) {
    private static final int LONGEST = 64;
    private static final int LONGEST_TYPED = 200;
    private static final int GENERATED_LENGTH = 7;

    /** No 0, o, 1, i or l, which people misread. */
    private static final String ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";

    private static final long GENERATED_CODES = (long) Math.pow(ALPHABET.length(), GENERATED_LENGTH);
    private static final Set<String> RESERVED = Set.of("api", "app", "q", "assets");
    private static final Pattern VARIATION_SELECTORS = Pattern.compile("[\\uFE00-\\uFE0F\\x{E0100}-\\x{E01EF}]");

    /** What clings to a link pasted into a sentence, in its Latin and full-width forms. */
    private static final String TRAILING = "/.,;:!)]>'\"／．。，、；：！）］＞＇＂’”】》」』";

    static Code parse(String field, String typed) {
        Code code = new Code(typed.strip());
        // Folding a run of accents takes time by the square of its length, so the length is checked first.
        String folded = code.text.length() > LONGEST_TYPED ? "" : code.folded();
        if (folded.isEmpty() || folded.codePointCount(0, folded.length()) > LONGEST) {
            throw Problem.invalid(field, "A code has 1 to 64 characters.");
        }
        if (!isVisible(folded.codePointAt(0)) || !folded.codePoints().allMatch(c -> isVisible(c) || isModifier(c))) {
            throw Problem.invalid(field, "A code may hold only letters, digits, emoji, - and _.");
        }
        if (RESERVED.contains(folded)) {
            throw Problem.invalid(field, "The code \"" + folded + "\" is reserved.");
        }
        return code;
    }

    public static Code random(RandomGenerator random) {
        long number = random.nextLong(GENERATED_CODES);
        char[] text = new char[GENERATED_LENGTH];
        for (int i = 0; i < text.length; i++, number /= ALPHABET.length()) {
            text[i] = ALPHABET.charAt((int) (number % ALPHABET.length()));
        }
        return new Code(new String(text));
    }

    /** What a visitor asked for, from the decoded path after its first slash. Empty if no link could have it. */
    public static Optional<Code> visited(String path) {
        Code code = new Code(withoutTrailingPunctuation(path));
        // A code that folds to nothing would have the address of its domain's own entry.
        boolean possible = code.text.length() <= LONGEST_TYPED
                && code.text.indexOf('/') < 0
                && !code.folded().isEmpty();
        return possible ? Optional.of(code) : Optional.empty();
    }

    public static String withoutTrailingPunctuation(String path) {
        int end = path.length();
        while (end > 0 && TRAILING.indexOf(path.charAt(end - 1)) >= 0) {
            end--;
        }
        return path.substring(0, end);
    }

    public String folded() {
        if (Urls.isAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        String plain = VARIATION_SELECTORS.matcher(text).replaceAll("");
        return Normalizer.normalize(plain.toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
    }

    /** The key of this code in MySQL and Redis. The default domain is the empty string. */
    public String address(String domain) {
        return domain + "/" + folded();
    }

    /** ICU rather than the JDK, whose release decides which characters it knows. */
    private static boolean isVisible(int c) {
        if (c < 0x80) {
            return Character.isLetterOrDigit(c) || c == '-' || c == '_';
        }
        boolean emoji = has(c, EXTENDED_PICTOGRAPHIC) || has(c, EMOJI_PRESENTATION);
        return (UCharacter.isLetterOrDigit(c) || emoji) && !has(c, DEFAULT_IGNORABLE_CODE_POINT);
    }

    /** Accents, vowel signs, and the joiners and tags within emoji. */
    private static boolean isModifier(int c) {
        int type = UCharacter.getType(c);
        boolean mark = type == UCharacter.NON_SPACING_MARK || type == UCharacter.COMBINING_SPACING_MARK;
        return (mark && !has(c, DEFAULT_IGNORABLE_CODE_POINT))
                || has(c, JOIN_CONTROL)
                || (c >= 0x80 && has(c, EMOJI_COMPONENT));
    }

    private static boolean has(int c, int property) {
        return UCharacter.hasBinaryProperty(c, property);
    }
}

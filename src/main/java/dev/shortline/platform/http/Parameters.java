package dev.shortline.platform.http;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads query parameters. Resources take them as text, since the REST layer would answer a bad value with a 404. */
public final class Parameters {
    private Parameters() {}

    /** False unless it is given. */
    public static boolean flag(String name, @Nullable String text) {
        if (text != null && !text.matches("true|false")) {
            throw Problem.invalid(name, "This must be true or false.");
        }
        return Boolean.parseBoolean(text);
    }

    public static int number(String name, @Nullable String text, int usual, int least, int most) {
        if (text == null) {
            return usual;
        }
        int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : Integer.MIN_VALUE;
        if (number < least || number > most) {
            throw Problem.invalid(
                    name, String.format(Locale.ROOT, "This must be a number from %,d to %,d.", least, most));
        }
        return number;
    }

    /** The choice that the text names, in any letter case. The first is the default. */
    public static String choice(String name, @Nullable String text, String... choices) {
        return Stream.of(choices)
                .filter(choice -> text == null || choice.equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> Problem.invalid(name, "This must be one of " + String.join(", ", choices) + "."));
    }
}

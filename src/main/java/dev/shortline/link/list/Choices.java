package dev.shortline.link.list;

import dev.shortline.platform.http.Problem;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a query parameter that names a constant in lower case with hyphens. */
final class Choices {
    private Choices() {}

    /** The others are names that the caller has dealt with, listed in the refusal too. */
    static <E extends Enum<E>> E parse(String field, String typed, E[] constants, String... others) {
        return Arrays.stream(constants)
                .filter(constant -> name(constant).equals(typed))
                .findFirst()
                .orElseThrow(() -> Problem.invalid(
                        field,
                        Stream.concat(
                                        Arrays.stream(others),
                                        Arrays.stream(constants).map(Choices::name))
                                .collect(Collectors.joining(", ", "This must be one of ", "."))));
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package dev.shortline.visitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The regular expressions of a resource, one to a line. */
final class PatternList {
    private static final Pattern PLAIN_TEXT = Pattern.compile("[\\w /;-]+");

    private final List<Predicate<String>> patterns;

    PatternList(String resource) {
        try (InputStream in = Objects.requireNonNull(PatternList.class.getResourceAsStream(resource), resource)) {
            patterns = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(PatternList::compile)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Most patterns are plain text, which is found several times as fast without a matcher. */
    private static Predicate<String> compile(String pattern) {
        return PLAIN_TEXT.matcher(pattern).matches()
                ? text -> text.contains(pattern)
                : Pattern.compile(pattern).asPredicate();
    }

    boolean foundIn(String text) {
        return patterns.stream().anyMatch(pattern -> pattern.test(text));
    }
}

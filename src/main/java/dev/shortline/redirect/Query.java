package dev.shortline.redirect;

import dev.shortline.link.Urls;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A visit's query string, kept as it was sent: order, repeats and encoding.
 *
 * @param text without the QR mark; not split, since a waiting visit would then hold many times its size
 * @param qr whether the visit came from a QR code
 */
record Query(String text, boolean qr) {
    static final Query NONE = new Query("", false);
    private static final String ANY_VALUE = "*";

    static Query parse(String sent) {
        List<String> all =
                Arrays.stream(sent.split("&")).filter(part -> !part.isEmpty()).toList();
        List<String> others = all.stream().filter(part -> !isQrMark(part)).toList();
        return new Query(String.join("&", others), others.size() < all.size());
    }

    boolean has(String name, String value) {
        return values(name).anyMatch(found -> value.equals(ANY_VALUE) || found.equals(value));
    }

    @Nullable
    String first(String name) {
        return values(name).findFirst().orElse(null);
    }

    /** Adds the parameters after the destination's own, and before its fragment. */
    String forwardTo(String destination) {
        if (text.isEmpty()) {
            return destination;
        }
        int fragment = destination.contains("#") ? destination.indexOf('#') : destination.length();
        String start = destination.substring(0, fragment);
        String separator = !start.contains("?") ? "?" : start.endsWith("&") || endsInBareMark(start) ? "" : "&";
        return start + separator + Urls.encode(text) + destination.substring(fragment);
    }

    private Stream<String> values(String name) {
        return Arrays.stream(text.split("&"))
                .map(parameter -> parameter.split("=", 2))
                .filter(parts -> decode(parts[0]).equals(name))
                .map(parts -> parts.length == 2 ? decode(parts[1]) : "");
    }

    private static boolean endsInBareMark(String url) {
        return url.indexOf('?') == url.length() - 1;
    }

    /** Apps that add parameters of their own often rewrite a bare name as {@code name=}. */
    private static boolean isQrMark(String parameter) {
        return parameter.equals("qr") || parameter.equals("qr=");
    }

    private static String decode(String part) {
        return Urls.decode(part.replace('+', ' '));
    }
}

package dev.shortline.redirect;

import dev.shortline.link.Urls;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A visit's query string, kept as it was sent: order, repeats and encoding.
 *
 * @param parameters each {@code name=value}, without the QR mark
 * @param qr whether the visit came from a QR code
 */
record Query(List<String> parameters, boolean qr) {
    static final Query NONE = new Query(List.of(), false);
    private static final String ANY_VALUE = "*";

    static Query parse(String text) {
        List<String> all =
                Arrays.stream(text.split("&")).filter(part -> !part.isEmpty()).toList();
        List<String> others = all.stream().filter(part -> !isQrMark(part)).toList();
        return new Query(others, others.size() < all.size());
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
        if (parameters.isEmpty()) {
            return destination;
        }
        int fragment = destination.contains("#") ? destination.indexOf('#') : destination.length();
        String start = destination.substring(0, fragment);
        String separator = !start.contains("?") ? "?" : start.endsWith("&") || endsInBareMark(start) ? "" : "&";
        return start + separator + Urls.encode(String.join("&", parameters)) + destination.substring(fragment);
    }

    private Stream<String> values(String name) {
        return parameters.stream()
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

    private static String decode(String text) {
        return Urls.decode(text.replace('+', ' '));
    }
}

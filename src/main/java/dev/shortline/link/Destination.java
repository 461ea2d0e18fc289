package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An absolute URL that a {@code Location} header can carry. It differs from what the user gave only where a header
 * requires, so parsing its {@code url} again changes nothing.
 *
 * @param host folded; empty for a scheme such as mailto, whose URLs have none
 * @param path from the host to the query
 */
public record Destination(String url, String scheme, String host, int port, String path) {
    private static final int LONGEST = 16_384;
    private static final Set<String> WITHOUT_SLASHES = Set.of("mailto", "tel", "sms");
    private static final Map<String, Integer> WEB_PORTS = Map.of("http", 80, "https", 443, "ftp", 21);
    private static final Pattern SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*+):(.*)", Pattern.DOTALL);
    private static final Pattern PORT_FIRST = Pattern.compile("\\d{1,5}+([/?#].*)?", Pattern.DOTALL);
    private static final Pattern BARE_HOST =
            Pattern.compile("(?=[^/?#]*[.:。]|localhost\\b)[^/?#@]++([/?#].*)?", Pattern.DOTALL);

    /** A backslash before the path is refused, since browsers and other clients disagree on which host it leads to. */
    private static final Pattern WEB = Pattern.compile(
            "//(?<user>[^/?#\\\\]*@)?+(?<host>\\[[^/?#]*]|[^/?#:]*+)(?<colon>:(?<port>\\d{1,5}+)?)?"
                    + "(?<rest>(?<path>/[^?#]*+)?([?#].*)?)",
            Pattern.DOTALL);

    /** Checks the form only; {@link Destinations} adds the operator's policy. */
    public static Destination parse(String field, String typed) {
        String text = trim(typed);
        requireFit(field, text);
        if (text.codePoints().anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw Problem.invalid(field, "A URL cannot hold line breaks, tabs or other control characters.");
        }
        Matcher parts = SCHEME.matcher(text);
        Destination destination = parts.matches() && !isHostAndPort(parts)
                ? withScheme(field, parts.group(1), parts.group(2))
                : withoutScheme(field, text);
        requireFit(field, destination.url);
        return destination;
    }

    public boolean isWeb() {
        return scheme.equals("http") || scheme.equals("https");
    }

    private static boolean isHostAndPort(Matcher parts) {
        return !WITHOUT_SLASHES.contains(parts.group(1).toLowerCase(Locale.ROOT))
                && PORT_FIRST.matcher(parts.group(2)).matches()
                && (parts.group(1).contains(".") || parts.group(1).equalsIgnoreCase("localhost"));
    }

    private static Destination withoutScheme(String field, String text) {
        String bare = text.startsWith("//") ? text.substring(2) : text;
        if (!BARE_HOST.matcher(bare).matches()) {
            throw notAUrl(field);
        }
        return withScheme(field, "https", "//" + bare);
    }

    private static Destination withScheme(String field, String typedScheme, String rest) {
        String scheme = typedScheme.toLowerCase(Locale.ROOT);
        Integer usualPort = WEB_PORTS.get(scheme);
        if (usualPort != null) {
            return web(field, typedScheme, usualPort, WEB.matcher(rest));
        } else if (rest.isEmpty()) {
            throw notAUrl(field);
        }
        return new Destination(Urls.encode(typedScheme + ":" + rest), scheme, "", 0, "");
    }

    private static Destination web(String field, String scheme, int usualPort, Matcher parts) {
        if (!parts.matches()) {
            throw notAUrl(field);
        }
        String host = Urls.asciiHost(parts.group("host"))
                .orElseThrow(() -> Problem.invalid(field, "This URL has no valid host name."));
        int port = parts.group("port") == null ? usualPort : Integer.parseInt(parts.group("port"));
        if (port > 65_535) {
            throw Problem.invalid(field, "A port is at most 65535.");
        }
        String url = scheme + "://" + group(parts, "user") + host + group(parts, "colon") + group(parts, "rest");
        return new Destination(
                Urls.encode(url), scheme.toLowerCase(Locale.ROOT), Urls.foldHost(host), port, group(parts, "path"));
    }

    private static String group(Matcher parts, String name) {
        return parts.group(name) == null ? "" : parts.group(name);
    }

    /** Text copied from a page or a spreadsheet brings spaces that {@link String#strip} does not know. */
    private static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
    }

    private static void requireFit(String field, String url) {
        if (url.length() > LONGEST) {
            throw Problem.invalid(field, "A URL may be up to 16,384 bytes long, once percent-encoded.");
        }
    }

    private static Problem notAUrl(String field) {
        return Problem.invalid(field, "This must be a URL, such as https://example.com/page.");
    }
}

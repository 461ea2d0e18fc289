package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import java.util.Locale;
import java.util.Map;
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
    private static final Map<String, Integer> WEB_PORTS = Map.of("http", 80, "https", 443, "ftp", 21);
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*+");
    private static final Pattern PORT_FIRST = Pattern.compile("\\d{1,5}+([/?#].*)?", Pattern.DOTALL);
    private static final Pattern BARE_HOST =
            Pattern.compile("(?=[^/?#]*[.:。]|localhost\\b)[^/?#@]++([/?#].*)?", Pattern.DOTALL);

    /** A backslash before the path is refused, since browsers and other clients disagree on which host it leads to. */
    private static final Pattern AUTHORITY =
            Pattern.compile("//(?:[^\\\\]*@)?+(\\[.*]|[^:]*+)(?::(\\d{1,5}+)?)?", Pattern.DOTALL);

    private static final int HOST = 1;
    private static final int PORT = 2;

    /** Checks the form only; {@link Destinations} adds the operator's policy. */
    public static Destination parse(String field, String typed) {
        String text = trim(typed);
        requireFit(field, text);
        if (hasControls(text)) {
            throw Problem.invalid(field, "A URL cannot hold line breaks, tabs or other control characters.");
        }
        int colon = text.indexOf(':');
        String scheme = text.substring(0, Math.max(0, colon));
        String rest = text.substring(colon + 1);
        Destination destination = SCHEME.matcher(scheme).matches() && !isHostAndPort(scheme, rest)
                ? withScheme(field, scheme, rest)
                : withoutScheme(field, text);
        requireFit(field, destination.url);
        return destination;
    }

    public boolean isWeb() {
        return scheme.equals("http") || scheme.equals("https");
    }

    private static boolean isHostAndPort(String start, String rest) {
        return (start.contains(".") || start.equalsIgnoreCase("localhost"))
                && PORT_FIRST.matcher(rest).matches();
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
            return web(field, typedScheme, usualPort, rest);
        } else if (rest.isEmpty()) {
            throw notAUrl(field);
        }
        return new Destination(Urls.encode(typedScheme + ":" + rest), scheme, "", 0, "");
    }

    /** A pattern is slow for each character, so it gets only the authority of what may be a long URL. */
    private static Destination web(String field, String scheme, int usualPort, String rest) {
        int pathStart = nextOf("/?#", rest, "//".length());
        Matcher parts = AUTHORITY.matcher(rest).region(0, pathStart);
        if (!parts.matches()) {
            throw notAUrl(field);
        }
        String host = Urls.asciiHost(parts.group(HOST))
                .orElseThrow(() -> Problem.invalid(field, "This URL has no valid host name."));
        int port = parts.group(PORT) == null ? usualPort : Integer.parseInt(parts.group(PORT));
        if (port > 65_535) {
            throw Problem.invalid(field, "A port is at most 65535.");
        }
        String url = scheme + ":" + rest.substring(0, parts.start(HOST)) + host + rest.substring(parts.end(HOST));
        String path = rest.substring(pathStart, nextOf("?#", rest, pathStart));
        return new Destination(Urls.encode(url), scheme.toLowerCase(Locale.ROOT), Urls.foldHost(host), port, path);
    }

    /** Gives the text's length if none of the marks follows. */
    private static int nextOf(String marks, String text, int from) {
        int first = text.length();
        for (int i = 0; i < marks.length(); i++) {
            int at = text.indexOf(marks.charAt(i), from);
            first = at < 0 ? first : Math.min(first, at);
        }
        return first;
    }

    /** Half of a surrogate pair counts too. */
    private static boolean hasControls(String text) {
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
                return true;
            }
        }
        return false;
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

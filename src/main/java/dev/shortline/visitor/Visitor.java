package dev.shortline.visitor;

import java.util.HexFormat;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Who asked, as far as the request tells. A header that was not sent is empty.
 *
 * @param id a keyed hash of address and user agent, or what the visitor's cookie remembers
 * @param referrer the referring page's origin, without its path or query
 */
public record Visitor(
        Address address, long id, Cookie cookie, String userAgent, String referrer, String acceptLanguage) {

    private static final String COOKIE_START = "sl_visitor=";
    private static final int COOKIE_DIGITS = 16;
    private static final String COOKIE_ATTRIBUTES = "; Max-Age=31536000; HttpOnly; SameSite=Lax; Path=";

    /** What the visit does with the cookie that remembers a visitor. */
    public enum Cookie {
        BROUGHT,
        OFFERED,
        WITHHELD
    }

    public boolean repeat() {
        return cookie == Cookie.BROUGHT;
    }

    /**
     * The {@code Set-Cookie} value to answer with, or null for none.
     *
     * @param path the link's path as a browser sends it, percent-encoded
     */
    public @Nullable String setCookie(String path, boolean secure) {
        if (cookie != Cookie.OFFERED || !fitsCookie(path)) {
            return null;
        }
        return COOKIE_START + HexFormat.of().toHexDigits(id) + COOKIE_ATTRIBUTES + path + (secure ? "; Secure" : "");
    }

    private static boolean fitsCookie(String path) {
        for (int i = 0; i < path.length(); i++) {
            char c = path.charAt(i);
            if (c <= ' ' || c > '~' || c == ';') {
                return false;
            }
        }
        return true;
    }

    /** The id in a {@code Cookie} header. Only our own cookie is read, so a malformed neighbour does no harm. */
    static OptionalLong rememberedId(String cookies) {
        for (int at = cookies.indexOf(COOKIE_START); at >= 0; at = cookies.indexOf(COOKIE_START, at + 1)) {
            int from = at + COOKIE_START.length();
            int to = from + COOKIE_DIGITS;
            if (isEdge(cookies, at - 1) && isHex(cookies, from, to) && isEdge(cookies, to)) {
                return OptionalLong.of(HexFormat.fromHexDigitsToLong(cookies, from, to));
            }
        }
        return OptionalLong.empty();
    }

    private static boolean isEdge(String cookies, int at) {
        return at < 0 || at == cookies.length() || cookies.charAt(at) == ';' || cookies.charAt(at) == ' ';
    }

    private static boolean isHex(String text, int from, int to) {
        int at = from;
        while (at < to && at < text.length() && HexFormat.isHexDigit(text.charAt(at))) {
            at++;
        }
        return at == to;
    }
}

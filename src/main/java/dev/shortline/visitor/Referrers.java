package dev.shortline.visitor;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reduces a {@code Referer} to its host. {@link java.net.URI} would refuse hosts that browsers accept. */
final class Referrers {
    private static final Pattern ORIGIN = Pattern.compile(
            "(?:[a-z][a-z0-9+.-]*://)?(?:[^@]*@)?(?:www\\.)?(?<host>[\\p{L}\\p{N}._-]+|\\[[0-9a-f:.]+])(?::[0-9]*)?");

    private Referrers() {}

    /** Drops the path and query, which may be private and would make every referrer unique. */
    static String origin(String referrer) {
        int scheme = referrer.indexOf("://");
        for (int at = 0; at < referrer.length(); at++) {
            if (at == scheme) {
                at += 2;
            } else if (endsOrigin(referrer.charAt(at))) {
                return referrer.substring(0, at);
            }
        }
        return referrer;
    }

    private static boolean endsOrigin(char c) {
        return c == '/' || c == '?' || c == '#';
    }

    static String host(String origin) {
        if (origin.isBlank()) {
            return Traits.DIRECT;
        }
        Matcher parts = ORIGIN.matcher(origin.strip().toLowerCase(Locale.ROOT));
        return parts.matches() ? Traits.value(parts.group("host")) : Traits.UNKNOWN;
    }
}

package dev.shortline.qr;

import dev.shortline.platform.http.Problem;
import java.util.HexFormat;

record Color(int rgb, int alpha) {
    private static final int OPAQUE = 255;

    static Color parse(String field, String text) {
        if (text.equalsIgnoreCase("transparent")) {
            return new Color(0xffffff, 0);
        } else if (!text.matches("#?(\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8})")) {
            throw Problem.invalid(field, "This must be a hex colour, such as 1a2b3c. In a URL, write # as %23.");
        }
        String digits = text.replace("#", "");
        String full = digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits;
        return new Color(
                HexFormat.fromHexDigits(full, 0, 6), full.length() == 8 ? HexFormat.fromHexDigits(full, 6, 8) : OPAQUE);
    }
}

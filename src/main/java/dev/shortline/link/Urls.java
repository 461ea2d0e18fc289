package dev.shortline.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.IDNA;
import java.net.URLDecoder;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The few URL operations that links need. {@code java.net.URI} refuses much that browsers take. */
public final class Urls {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final Pattern HOST = Pattern.compile("[\\w-][\\w.-]{0,253}+|\\[[\\p{XDigit}:.]{2,45}]");

    /** The URL Standard turns these checks off. */
    private static final Set<IDNA.Error> TOLERATED =
            EnumSet.of(IDNA.Error.LEADING_HYPHEN, IDNA.Error.TRAILING_HYPHEN, IDNA.Error.HYPHEN_3_4);

    private Urls() {}

    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    /** Percent-encodes what a header cannot carry, and nothing else. */
    public static String encode(String text) {
        StringBuilder encoded = new StringBuilder(text.length());
        for (byte b : text.getBytes(UTF_8)) {
            if (b > ' ' && b != 0x7f) {
                encoded.append((char) b);
            } else {
                encoded.append('%').append(HEX.toHexDigits(b));
            }
        }
        return encoded.toString();
    }

    /** Decodes a path, in which a plus is a plus. Broken escapes are left as they are. */
    public static String decode(String path) {
        try {
            return path.indexOf('%') < 0 ? path : URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException brokenEscape) {
            return path;
        }
    }

    /** An ASCII host unchanged, any other in punycode as a browser makes it; empty if it is no host. */
    public static Optional<String> asciiHost(String host) {
        String ascii = isAscii(host) ? host : punycode(host);
        return Optional.of(ascii).filter(name -> HOST.matcher(name).matches() && !name.contains(".."));
    }

    /** The form in which ASCII hosts are compared. */
    public static String foldHost(String host) {
        return (host.endsWith(".") ? host.substring(0, host.length() - 1) : host).toLowerCase(Locale.ROOT);
    }

    /** {@code java.net.IDN} follows IDNA 2003, and would send faß.de to fass.de, which is another site. */
    private static String punycode(String host) {
        if (host.length() > 253) {
            return "";
        }
        IDNA.Info info = new IDNA.Info();
        IDNA idna = IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ);
        String ascii = idna.nameToASCII(host, new StringBuilder(), info).toString();
        return TOLERATED.containsAll(info.getErrors()) ? ascii : "";
    }
}

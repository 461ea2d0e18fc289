package dev.shortline.preview;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/** The character set in which a browser would read a page. */
final class PageCharset {
    private static final int DECLARATION_BYTES = 5 << 10;
    private static final Pattern PARAMETER = Pattern.compile("(?i)charset\\s*=\\s*[\"']?(\\w[\\w.:-]*)");

    /** The Encoding Standard reads these labels as their supersets, and pages rely on that. */
    private static final Map<String, String> SUPERSETS = Map.of(
            "US-ASCII", "windows-1252",
            "ISO-8859-1", "windows-1252",
            "ISO-8859-9", "windows-1254",
            "TIS-620", "x-windows-874",
            "GB2312", "GB18030",
            "GBK", "GB18030",
            "Big5", "x-MS950-HKSCS",
            "Shift_JIS", "windows-31j",
            "EUC-KR", "x-windows-949");

    private PageCharset() {}

    /** A byte-order mark goes first, then the header, then the page's own declaration, then UTF-8. */
    static Charset of(String contentType, byte[] page) throws IOException {
        Matcher parameter = PARAMETER.matcher(contentType);
        String inHeader = parameter.find() && Charset.isSupported(parameter.group(1)) ? parameter.group(1) : null;
        Charset declared = Jsoup.parse(new ByteArrayInputStream(page, 0, DECLARATION_BYTES), inHeader, "")
                .charset();
        return Charset.forName(SUPERSETS.getOrDefault(declared.name(), declared.name()));
    }
}

package dev.shortline.transfer;

import dev.shortline.link.Urls;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A short link as files write it: {@code abc}, {@code /abc/}, {@code bit.ly/abc} or {@code https://bit.ly/abc}. */
record ShortName(@Nullable String host, String code) {
    private static final Pattern FORM = Pattern.compile(
            "(?i:https?://)?+(?:(?<host>localhost|[^/:.]++\\.[^/:]++)(?::\\d++)?/)?/*+(?<code>.*?)/?", Pattern.DOTALL);

    /** What is no code comes out as it went in, for the link's checks to refuse. */
    static ShortName parse(String cell) {
        Matcher parts = FORM.matcher(cell);
        return parts.matches()
                ? new ShortName(parts.group("host"), Urls.decode(parts.group("code")))
                : new ShortName(null, cell);
    }
}

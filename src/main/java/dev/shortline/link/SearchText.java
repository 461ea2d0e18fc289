package dev.shortline.link;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The text in which a link is searched for. It is folded here, so that MySQL only compares bytes. */
public final class SearchText {
    /** The column's length. */
    private static final int MOST_BYTES = 2_000;

    private SearchText() {}

    /** The destination comes last, since its tail is what can best be spared. */
    static byte[] of(LinkContent link) {
        StringBuilder text = new StringBuilder(link.names().code().text()).append(' ');
        link.names().aliases().forEach(alias -> text.append(alias.code().text()).append(' '));
        text.append(Objects.requireNonNullElse(link.labels().title(), "")).append(' ');
        byte[] bytes =
                fold(text.append(Urls.decode(link.routing().url())).toString()).getBytes(StandardCharsets.UTF_8);
        return bytes.length > MOST_BYTES ? Arrays.copyOf(bytes, MOST_BYTES) : bytes;
    }

    /** How a word may stand in that text: as typed, with its escapes decoded, or as a host in punycode. */
    public static List<byte[]> spellings(String word) {
        return Stream.concat(Stream.of(word, Urls.decode(word)), Urls.asciiHost(word).stream())
                .map(SearchText::fold)
                .distinct()
                .map(spelling -> spelling.getBytes(StandardCharsets.UTF_8))
                .toList();
    }

    /** Letter case and width make no difference. */
    private static String fold(String text) {
        return (Urls.isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFKC)).toLowerCase(Locale.ROOT);
    }
}

package dev.shortline.preview;

import dev.shortline.link.Destination;
import dev.shortline.platform.http.Problem;
import io.netty.handler.codec.http.HttpUtil;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** Reads the title and the icon from the start of a page. What it gives, a link accepts. */
final class PageHead {
    private static final int LONGEST_TITLE = 500;
    private static final int DECLARATION_BYTES = 5 << 10;

    /** Far more than any head has. Markup can be made to expand, so the bytes alone do not bound the tree. */
    private static final int MOST_ELEMENTS = 5_000;

    private static final String ICONS = "link[href][rel~=(?i)(^|\\s)icon(\\s|$)]";
    private static final String TOUCH_ICONS = "link[href][rel^=apple-touch-icon]";

    private PageHead() {}

    static Preview read(String url, String contentType, byte[] content) throws IOException {
        boolean html = contentType.toLowerCase(Locale.ROOT).contains("html");
        Document page = parse(html ? new String(content, charset(contentType, content)) : "", url);
        return new Preview(title(page).orElse(null), icon(page, url).orElse(null), null);
    }

    /** jsoup's streaming parser takes only text, so its ordinary one is shown the start of the page. */
    private static Charset charset(String contentType, byte[] content) throws IOException {
        String inHeader = Objects.toString(HttpUtil.getCharset(contentType, null), null);
        return Jsoup.parse(new ByteArrayInputStream(content, 0, DECLARATION_BYTES), inHeader, "")
                .charset();
    }

    private static Document parse(String html, String url) {
        try (StreamParser parser = new StreamParser(Parser.htmlParser()).parse(html, url)) {
            Iterator<Element> elements = parser.iterator();
            for (int seen = 0; seen < MOST_ELEMENTS && elements.hasNext(); seen++) {
                elements.next();
            }
            return parser.document();
        }
    }

    private static Optional<String> title(Document page) {
        Stream<String> titles = page.getElementsByTag("title").stream()
                .filter(title -> title.tag().namespace().equals(Parser.NamespaceHtml))
                .map(Element::text);
        Stream<String> cards = page.select("meta[property=og:title]").stream().map(meta -> meta.attr("content"));
        return Stream.concat(titles, cards)
                .map(PageHead::tidy)
                .filter(title -> !title.isEmpty())
                .findFirst();
    }

    private static String tidy(String title) {
        int[] kept = title.replaceAll("[\\s\\p{Cc}\\p{Cs}]+", " ")
                .strip()
                .codePoints()
                .limit(LONGEST_TITLE)
                .toArray();
        return new String(kept, 0, kept.length).strip();
    }

    /** With no icon declared, browsers try /favicon.ico. */
    private static Optional<String> icon(Document page, String url) {
        Stream<String> declared = Stream.of(ICONS, TOUCH_ICONS)
                .flatMap(query -> page.select(query).stream())
                .filter(link -> !link.attr("href").isBlank())
                .map(link -> link.absUrl("href"));
        String usual = url.replaceFirst("(//[^/?#]*).*", "$1/favicon.ico");
        return Stream.concat(declared, Stream.of(usual))
                .flatMap(icon -> webUrl(icon).stream())
                .findFirst();
    }

    private static Optional<String> webUrl(String url) {
        try {
            return Optional.of(Destination.parse("iconUrl", url))
                    .filter(Destination::isWeb)
                    .map(Destination::url);
        } catch (Problem unfit) {
            return Optional.empty();
        }
    }
}

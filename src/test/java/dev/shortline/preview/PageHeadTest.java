package dev.shortline.preview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageHeadTest {
    private static final String URL = "https://example.com/docs/page?x=1";

    @ParameterizedTest
    @CsvSource({
        "UTF-8, Launch 🚀",
        "gbk, 朱镕基传",
        "big5, 繁體中文",
        "Shift_JIS, 日本語",
        "euc-kr, 한국어",
        "windows-1251, Заголовок",
        "windows-1252, “Café” – 5 €"
    })
    void aTitleIsReadInTheCharsetOfTheHeaderOrThePage(String charset, String title) throws IOException {
        String markup = "<title>" + title + "</title>";
        String equivalent = "<meta http-equiv=Content-Type content='text/html; charset=" + charset + "'>";

        assertThat(List.of(
                        title("text/html; charset=\"" + charset + "\"", "<meta charset=koi8-r>" + markup, charset),
                        title("text/html", "<meta charset=" + charset + ">" + markup, charset),
                        title("text/html; charset=nonsense", equivalent + markup, charset)))
                .containsOnly(title);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkGoesFirst(String charset) throws IOException {
        assertThat(title("text/html; charset=iso-8859-1", "\uFEFF<title>Grüße</title>", charset))
                .isEqualTo("Grüße");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'<title>\n Q&amp;A <b>\t1 </title>' | Q&A <b> 1",
                "<title> </title><meta property=og:title content=Card> | Card",
                "<script>'<title>No</title>'</script><body><svg><title>Logo</title></svg><title>Late</title> | Late",
                "<body><svg><title>Logo</title></svg> |",
                "'' |"
            })
    void theTitleIsThePagesOwn(String html, String title) throws IOException {
        assertThat(read(html).title()).isEqualTo(title);
    }

    @Test
    void aLongTitleIsCutToWhatALinkTakes() throws IOException {
        assertThat(read("<title>" + "🚀".repeat(600) + "</title>").title()).isEqualTo("🚀".repeat(500));
    }

    @Test
    void parsingStopsLongBeforeTheEndOfAHugeTree() throws IOException {
        assertThat(read("<title>Early</title>" + "<p><b>x".repeat(100_000) + "<link rel=icon href=late.png>"))
                .isEqualTo(new Preview("Early", "https://example.com/favicon.ico", null));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<link rel='Shortcut Icon' href='my icon.png'> | https://example.com/docs/my%20icon.png",
                "<base href=//cdn.example.com/a/><link rel=icon href=i.svg> | https://cdn.example.com/a/i.svg",
                "<link rel=apple-touch-icon href=/t.png><link rel=icon href=/i.png> | https://example.com/i.png",
                "<link rel=mask-icon href=/m.svg><link rel=apple-touch-icon href=/t.png> | https://example.com/t.png",
                "<link rel=icon href=data:,><link rel=icon href=javascript:x><link rel=icon href> | https://example.com/favicon.ico"
            })
    void theIconIsAnAbsoluteWebUrl(String html, String icon) throws IOException {
        assertThat(read(html).iconUrl()).isEqualTo(icon);
    }

    @Test
    void otherFilesHaveNoTitle() throws IOException {
        assertThat(title("application/pdf", "<title>No</title>", "UTF-8")).isNull();
    }

    private static Preview read(String html) throws IOException {
        return PageHead.read(URL, "text/html", html.getBytes(UTF_8));
    }

    private static String title(String type, String html, String charset) throws IOException {
        return PageHead.read(URL, type, html.getBytes(Charset.forName(charset))).title();
    }
}

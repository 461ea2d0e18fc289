package dev.shortline.platform.outbound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HopTest {
    private final Hop page = Hop.first("https://user:secret@example.com/a/b?c");

    @ParameterizedTest
    @CsvSource({
        "d, https://user:secret@example.com/a/d",
        "?q={x}|1, https://user:secret@example.com/a/b?q={x}|1",
        "../caf\u00c3\u00a9 1, https://user:secret@example.com/caf%C3%A9%201",
        "//under_score.example.org:8443, https://under_score.example.org:8443",
        "HTTP://example.org/, http://example.org/"
    })
    void aLocationIsResolvedAndCredentialsStayWithTheirHost(String location, String url) {
        assertThat(page.next(location)).hasToString(url);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ftp://example.com/", "file:///x", "app://open", "http://", "http://example.com:65536/"})
    void onlyWebUrlsAreFollowed(String location) {
        assertThatThrownBy(() -> page.next(location)).isInstanceOf(NoAnswer.class);
    }
}

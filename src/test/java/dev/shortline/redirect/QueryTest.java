package dev.shortline.redirect;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://example.com/#/album/9 | k=1               | https://example.com/?k=1#/album/9
            https://example.com/#/a?x=1   | k=1               | https://example.com/?k=1#/a?x=1
            https://example.com/?a=1      | b=2&a=3&b=x%20y+z | https://example.com/?a=1&b=2&a=3&b=x%20y+z
            https://example.com/?         | flag              | https://example.com/?flag
            https://example.com/?q=why?   | k=1               | https://example.com/?q=why?&k=1
            https://example.com/          | qr                | https://example.com/
            https://example.com/          | qr&k=1&qr=7       | https://example.com/?k=1&qr=7
            """)
    void forwardingKeepsOrderRepeatsAndEncoding(String destination, String query, String expected) {
        assertThat(Query.parse(query).forwardTo(destination)).isEqualTo(expected);
    }

    @Test
    void parametersAreComparedDecoded() {
        Query query = Query.parse("from=news+letter&from=%E8%B7%AF&flag");

        assertThat(query.has("from", "news letter")).isTrue();
        assertThat(query.has("from", "路")).isTrue();
        assertThat(query.has("flag", "*")).isTrue();
        assertThat(query.has("from", "news")).isFalse();
        assertThat(query.has("other", "*")).isFalse();
    }
}

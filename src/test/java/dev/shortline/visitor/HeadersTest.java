package dev.shortline.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                      | direct
            https://news.example.com/item?id=1      | news.example.com
            https://WWW.Example.com:8443/           | example.com
            https://user:secret@example.com#x       | example.com
            http://my_host.example?to=https://b.c/  | my_host.example
            example.com/go?to=https://other.example | example.com
            android-app://com.slack/                | com.slack
            https://bücher.example/                 | bücher.example
            http://[2001:db8::1]:8080/              | [2001:db8::1]
            about:blank                             | unknown
            <script>alert(1)</script>               | unknown
            """)
    void aReferrerBecomesItsHost(String referrer, String host) {
        assertThat(Referrers.host(Referrers.origin(referrer))).isEqualTo(host);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en-US,en;q=0.9,de;q=0.8        | en-us en de   | en
            de;q=0.5, fr ; q=0.7, pt-BR    | pt-br fr de   | pt
            zh-Hans-CN,zh_TW;q=1.0         | zh-hans-cn zh-tw | zh
            en;q=0, *;q=0.5, nl;q=0.1      | nl            | nl
            ;;, en;q=high, <b>, fr         | fr            | fr
            *                              | ''            | unknown
            ''                             | ''            | unknown
            """)
    void languagesComeInTheVisitorsOrderOfPreference(String header, String preferred, String first) {
        assertThat(String.join(" ", Languages.preferred(header))).isEqualTo(preferred);
        assertThat(Languages.first(header)).isEqualTo(first);
    }

    @Property(seed = "1")
    void anyHeaderGivesATrait(@ForAll String header) {
        assertThat(Referrers.host(Referrers.origin(header))).hasSizeBetween(1, Traits.MAX_LENGTH);
        assertThat(Languages.first(header)).matches("[a-z]{2,3}|unknown");
    }

    @Test
    void aLongTraitIsCutBetweenCharacters() {
        assertThat(Traits.value("x" + "🚀".repeat(100))).isEqualTo("x" + "🚀".repeat(49));
    }
}

package dev.shortline.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortline.platform.http.Problem;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DestinationTest {
    private record Policy(
            Optional<List<String>> extraSchemes,
            Optional<List<String>> allowedHosts,
            Optional<List<String>> deniedHosts)
            implements LinkSettings {}

    private static Destinations policy(List<String> schemes, List<String> allowed, List<String> denied) {
        return new Destinations(new Policy(Optional.of(schemes), Optional.of(allowed), Optional.of(denied)));
    }

    private final Destinations defaults = policy(List.of(), List.of(), List.of());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.com/go?to=https%3A%2F%2Fexample.com%2Fp%3Fa%3D1%26b%3Dx%2520y%23z",
                "https://example.com/q3%20plan.pdf",
                "https://example.com/v?draft#part2",
                "https://example.com/a|b?q={x}[1]^",
                "https://example.com/100%",
                "HTTPS://Example.COM:8443",
                "https://example.com?a=b@c/d",
                "https://user:p@ss@my_host.example.com./",
                "http://[2001:db8::1]:8080/x",
                "mailto:team@example.com?body=a%0D%0Ab",
                "tel:5550100",
                "sms:+15550100?body=Hi"
            })
    void whatAHeaderCanCarryIsUnchanged(String url) {
        assertThat(defaults.check("url", url).url()).isEqualTo(url);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://bücher.example.com/路径?q=🚀 | https://xn--bcher-kva.example.com/%E8%B7%AF%E5%BE%84?q=%F0%9F%9A%80
            https://faß.de/                    | https://xn--fa-hia.de/
            例子。测试/a                         | https://xn--fsqu00a.xn--0zwm56d/a
            example.com/docs                   | https://example.com/docs
            example.com:8080/docs              | https://example.com:8080/docs
            example.com/go?to=http://a.example | https://example.com/go?to=http://a.example
            localhost:3000                     | https://localhost:3000
            //example.com/docs                 | https://example.com/docs
            '\u00a0 https://example.com/a b \t' | https://example.com/a%20b
            """)
    void onlyWhatAHeaderCannotCarryChanges(String typed, String expected) {
        assertThat(defaults.check("url", typed).url()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "hello",
                "two words.com",
                "/relative/path",
                "team@example.com",
                "https://",
                "https:example.com",
                "https:/example.com",
                "https:///example.com",
                "https://example.com:99999/",
                "https://example.com:port/",
                "https://ex%61mple.com/",
                "https://a.example\\@b.example/",
                "https://example.com/\r\nSet-Cookie: a=b",
                "java\tscript:alert(1)",
                "JavaScript:alert(1)",
                "data:text/html,hello",
                "file:///etc/hosts",
                "mailto:"
            })
    void whatIsNoUsableUrlIsRefused(String typed) {
        assertThatThrownBy(() -> defaults.check("url", typed))
                .isInstanceOf(Problem.class)
                .hasMessageStartingWith("url: ");
    }

    @Test
    void theLimitIsOnTheBytesOfTheHeader() {
        String longest = "https://example.com/#" + "a".repeat(16_384 - 21);

        assertThat(defaults.check("url", longest).url()).isEqualTo(longest);
        assertThatThrownBy(() -> defaults.check("url", longest + "a")).hasMessageContaining("16,384");
        assertThatThrownBy(() -> defaults.check("url", "https://example.com/" + "路".repeat(2_000)))
                .hasMessageContaining("16,384");
    }

    @Test
    void theOperatorCanAddSchemesButNotDangerousOnes() {
        Destinations extended = policy(List.of("DemoApp", "javascript"), List.of(), List.of());

        assertThatThrownBy(() -> defaults.check("url", "demoapp://open?item=5"))
                .hasMessageContainingAll("demoapp", "SHORTLINE_EXTRA_SCHEMES");
        assertThat(extended.check("url", "demoapp://open?item=5").url()).isEqualTo("demoapp://open?item=5");
        assertThatThrownBy(() -> extended.check("url", "javascript:alert(1)")).hasMessageContaining("never");
    }

    @Test
    void hostListsCoverSubdomainsAndEverySpelling() {
        Destinations listed = policy(List.of(), List.of("example.com"), List.of("bücher.example.com"));

        assertThat(listed.check("url", "https://docs.EXAMPLE.com./").host()).isEqualTo("docs.example.com");
        assertThatThrownBy(() -> listed.check("url", "https://notexample.com/")).hasMessageContaining("ALLOWED_HOSTS");
        assertThatThrownBy(() -> listed.check("url", "https://example.com@other.example/"))
                .hasMessageContaining("ALLOWED_HOSTS");
        assertThatThrownBy(() -> listed.check("url", "https://www.BÜCHER.example.com./"))
                .hasMessageContaining("DENIED_HOSTS");
    }

    @Property(seed = "1", tries = 20_000)
    void anyTextIsRefusedOrBecomesAnAbsoluteUrlThatSavingAgainKeeps(@ForAll("urlLike") String typed) {
        String url;
        try {
            url = defaults.check("url", typed).url();
        } catch (Problem refusal) {
            assertThat(refusal.details().status()).isEqualTo(400);
            return;
        }
        assertThat(url).matches("(?i)(https?://[^/]|mailto:|tel:|sms:)[!-~]*");
        assertThat(defaults.check("url", url).url()).isEqualTo(url);
    }

    @Property(seed = "2")
    void anyAsciiPathQueryAndFragmentComeBackByteForByte(
            @ForAll @StringLength(max = 60) @CharRange(from = '!', to = '~') String rest) {
        String url = "https://example.com/" + rest;

        assertThat(defaults.check("url", url).url()).isEqualTo(url);
    }

    @Provide
    Arbitrary<String> urlLike() {
        Arbitrary<String> piece = Arbitraries.of(
                "https://",
                "http:",
                "mailto:",
                "a.example",
                "ü",
                "路",
                "🚀",
                "\ud83d",
                ".",
                "。",
                ":",
                "80",
                "/",
                "\\",
                "@",
                "?",
                "#",
                "%",
                "%2F",
                " ",
                "\n",
                "[::1]",
                "／",
                "\u2028");
        return piece.list().ofMaxSize(7).map(pieces -> String.join("", pieces));
    }
}

package dev.shortline.visitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrustedProxiesTest {
    private final TrustedProxies proxies = new TrustedProxies(List.of("127.0.0.0/8", "::1", " 10.0.0.0/8", "fd00::/8"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            127.0.0.1       | 198.51.100.1, 203.0.113.9, 10.0.0.2 | 203.0.113.9
            192.0.2.7       | 198.51.100.1, 203.0.113.9, 10.0.0.2 | 192.0.2.7
            11.0.0.0        | 203.0.113.9                         | 11.0.0.0
            ::ffff:10.1.2.3 | 203.0.113.9                         | 203.0.113.9
            ::1             | 2001:DB8:0::1,fd12::2               | 2001:db8::1
            ::2             | 203.0.113.9                         | ::2
            127.0.0.1       | ''                                  | 127.0.0.1
            127.0.0.1       | 10.0.0.3, 10.0.0.2                  | 10.0.0.3
            127.0.0.1       | 203.0.113.9:4711                    | 203.0.113.9
            127.0.0.1       | [2001:db8::1]:4711                  | 2001:db8::1
            127.0.0.1       | [2001:db8::1]                       | 2001:db8::1
            127.0.0.1       | 198.51.100.1, unknown, 10.0.0.2     | 10.0.0.2
            127.0.0.1       | localhost                           | 127.0.0.1
            127.0.0.1       | 203.0.113.256                       | 127.0.0.1
            """)
    void theClientIsTheFirstHopFromTheRightThatIsNotTrusted(String peer, String forwardedFor, String client) {
        assertThat(proxies.client(address(peer), forwardedFor)).hasToString(client);
    }

    @Property(seed = "1")
    void nothingThatTheClientSendsChangesItsAddress(@ForAll String claimed, @ForAll @IntRange(max = 3) int hops) {
        String forwardedFor = claimed + ", 203.0.113.9" + ", 10.0.0.2".repeat(hops);

        assertThat(proxies.client(address("127.0.0.1"), forwardedFor)).hasToString("203.0.113.9");
    }

    @Property(seed = "2", tries = 20_000)
    void anyHeaderGivesAnAddress(
            @ForAll @StringLength(max = 14) @Chars({'1', '0', 'f', '.', ':', ',', ' ', '[', ']', '%'}) String header) {
        Address client = proxies.client(address("127.0.0.1"), header);

        assertThat(Address.of(client.toBytes())).isEqualTo(client);
    }

    @Property(seed = "3")
    void aRangeHoldsTheAddressesThatShareItsPrefix(
            @ForAll int start, @ForAll @IntRange(max = 32) int bits, @ForAll @IntRange(max = 31) int flipped) {
        TrustedProxies range = new TrustedProxies(List.of(Address.ipv4(start) + "/" + bits));

        assertThat(range.trusts(Address.ipv4(start ^ (Integer.MIN_VALUE >>> flipped))))
                .isEqualTo(flipped >= bits);
    }

    @ParameterizedTest
    @ValueSource(strings = {"proxy.example.com", "10.0.0.0/33", "::/129", "10.0.0.0/", "10.0.0.0/-1"})
    void aBadRangeNamesTheSetting(String cidr) {
        assertThatThrownBy(() -> new TrustedProxies(List.of(cidr)))
                .hasMessageContainingAll("SHORTLINE_TRUSTED_PROXIES", cidr);
    }

    static Address address(String literal) {
        return Address.parse(literal).orElseThrow();
    }
}

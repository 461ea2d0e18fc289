package dev.shortline.visitor;

import static dev.shortline.visitor.TrustedProxiesTest.address;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.MultiMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VisitorsTest {
    private static final byte[] KEY = new byte[32];
    private static final byte[] OTHER_KEY = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    private static final Address PEER = address("203.0.113.9");
    private static final String COOKIE = "sl_visitor=00000000000000ff";

    private final Visitors visitors = new Visitors(List.of("10.0.0.0/8"), true, KEY);

    @Test
    void theIdDependsOnAddressAgentAndKeyOnly() {
        long id = visit("User-Agent", "A").id();

        assertThat(visit("User-Agent", "A", "Referer", "https://example.com/").id())
                .isEqualTo(id);
        assertThat(visitors.recorded(PEER, "A", "").id()).isEqualTo(id);
        assertThat(List.of(
                        visit("User-Agent", "B"),
                        visitors.recorded(address("203.0.113.10"), "A", ""),
                        new Visitors(List.of(), true, OTHER_KEY).recorded(PEER, "A", "")))
                .noneMatch(other -> other.id() == id);
    }

    @Test
    void theCookieRemembersAVisitorOnAnotherNetwork() {
        Visitor first = visit();
        String setCookie = first.setCookie("/menu", true);
        assertThat(setCookie)
                .matches("sl_visitor=[0-9a-f]{16}; Max-Age=31536000; HttpOnly; SameSite=Lax; Path=/menu; Secure");

        Visitor later = visitors.identify(
                address("2001:db8::1"), headers("Cookie", setCookie.split(";", 2)[0]));

        assertThat(first.repeat()).isFalse();
        assertThat(later.repeat()).isTrue();
        assertThat(later.id()).isEqualTo(first.id());
        assertThat(later.setCookie("/menu", true)).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a=b; %s", "%s;a=b", "\"; =; {{; %s", "sl_visitor=x; %s", "xsl_visitor=0000000000000001; %s"})
    void theCookieIsFoundAmongAnyOthers(String cookies) {
        assertThat(visit("Cookie", cookies.formatted(COOKIE)).id()).isEqualTo(0xff);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "ff",
                "000000000000000g",
                "-00000000000000f",
                "00000000000000000000000000000000000000000000000000000000000000000000000000000080"
            })
    void aMalformedCookieIsReplaced(String value) {
        assertThat(visit("Cookie", "sl_visitor=" + value)).isEqualTo(visit());
    }

    @ParameterizedTest
    @ValueSource(strings = {"DNT", "Sec-GPC"})
    void whoeverObjectsToTrackingGetsNoCookie(String header) {
        assertThat(visit(header, "1").setCookie("/s", false)).isNull();
        assertThat(visit(header, "0").setCookie("/s", false)).endsWith("Path=/s");
    }

    @Test
    void switchedOffTheCookieIsNeitherSetNorRead() {
        Visitor visitor = new Visitors(List.of(), false, KEY).identify(PEER, headers("Cookie", COOKIE));

        assertThat(visitor.repeat()).isFalse();
        assertThat(visitor.setCookie("/s", false)).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/s;Domain=example.com", "/s\r\nX: y", "/menü"})
    void aPathCannotAddToTheCookie(String path) {
        assertThat(visit().setCookie(path, false)).isNull();
    }

    @Test
    void severalForwardingLinesAreOneList() {
        MultiMap lines = headers("X-Forwarded-For", "198.51.100.1, 192.0.2.5", "X-Forwarded-For", "10.0.0.2");

        assertThat(visitors.identify(address("10.0.0.1"), lines).address()).hasToString("192.0.2.5");
        assertThat(visitors.identify(PEER, lines).address()).isEqualTo(PEER);
    }

    @Test
    void headersAreCutAndTheReferrersPathIsNotKept() {
        String huge = "x".repeat(10_000);

        Visitor visitor = visit("User-Agent", huge, "Accept-Language", huge, "Referer", "https://a.example/p?" + huge);

        assertThat(visitor.userAgent()).hasSize(512);
        assertThat(visitor.acceptLanguage()).hasSize(128);
        assertThat(visitor.referrer()).isEqualTo("https://a.example");
    }

    @ParameterizedTest
    @CsvSource({"203.0.113.9, 203.0.113.0", "2001:db8:1:2:3:4:5:6, 2001:db8:1::"})
    void addressesAreMaskedUnlessTheOperatorKeepsThem(String whole, String masked) {
        AddressPrivacy privacy = new AddressPrivacy(false, KEY);

        assertThat(privacy.shown(address(whole))).hasToString(masked);
        assertThat(privacy.hash(address(whole))).isNotEqualTo(privacy.hash(address(masked)));
        assertThat(new AddressPrivacy(true, KEY).shown(address(whole))).hasToString(whole);
    }

    private Visitor visit(String... namesAndValues) {
        return visitors.identify(PEER, headers(namesAndValues));
    }

    private static MultiMap headers(String... namesAndValues) {
        MultiMap headers = MultiMap.caseInsensitiveMultiMap();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            headers.add(namesAndValues[i], namesAndValues[i + 1]);
        }
        return headers;
    }
}

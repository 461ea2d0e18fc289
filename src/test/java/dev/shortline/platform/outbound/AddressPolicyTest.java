package dev.shortline.platform.outbound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.util.NetUtil;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Addresses are only judged here: nothing is looked up or contacted. */
class AddressPolicyTest {
    private final AddressPolicy policy = new AddressPolicy(List.of());

    @ParameterizedTest
    @CsvSource({
        "0.0.0.0, 0.255.255.255",
        "10.0.0.0, 10.255.255.255",
        "100.64.0.0, 100.127.255.255",
        "127.0.0.1, 127.255.255.255",
        "168.63.129.16, 168.63.129.16",
        "169.254.0.0, 169.254.255.255",
        "172.16.0.0, 172.31.255.255",
        "192.0.0.0, 192.0.2.255",
        "192.168.0.0, 192.168.255.255",
        "198.18.0.0, 198.19.255.255",
        "198.51.100.1, 203.0.113.1",
        "224.0.0.0, 255.255.255.255"
    })
    void aSpecialAddressIsRefusedInEveryForm(String one, String other) {
        assertThat(Stream.of("::ffff:", "::ffff:0:", "::", "64:ff9b::", "64:ff9b:1::")
                        .flatMap(form -> Stream.of(one, other, form + hex(one), form + hex(other))))
                .noneMatch(address -> permits(policy, address));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "::",
                "::1",
                "fc00::",
                "fd00:ec2::254",
                "fe80::1",
                "fec0::1",
                "ff02::1",
                "100::1",
                "2001::1",
                "2001:1ff::",
                "2001:db8::1",
                "2002:7f00:1::",
                "3fff::1",
                "5f00::1"
            })
    void aSpecialIpv6AddressIsRefused(String address) {
        assertThat(permits(policy, address)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.0.0.0",
                "9.255.255.255",
                "11.0.0.0",
                "100.63.255.255",
                "100.128.0.0",
                "128.0.0.0",
                "169.255.0.0",
                "172.15.255.255",
                "172.32.0.0",
                "192.169.0.0",
                "223.255.255.255",
                "::ffff:11.0.0.0",
                "64:ff9b::b00:0",
                "2001:200::1",
                "2a00::1"
            })
    void itsPublicNeighboursArePermitted(String address) {
        assertThat(permits(policy, address)).isTrue();
    }

    @Test
    void theOperatorsListOpensExactlyWhatItNames() {
        AddressPolicy listed = new AddressPolicy(List.of("10.1.0.0/16", " 127.0.0.1", "fd12::/16"));

        assertThat(List.of("10.1.255.255", "::ffff:10.1.0.0", "127.0.0.1", "fd12::9"))
                .allMatch(address -> permits(listed, address));
        assertThat(List.of("10.2.0.0", "127.0.0.2", "::1", "fd13::9")).noneMatch(address -> permits(listed, address));
    }

    @ParameterizedTest
    @ValueSource(strings = {"intranet", "10.0.0.0/33", "10.0.0.0/", "::/129"})
    void aBadRangeNamesTheSetting(String range) {
        assertThatThrownBy(() -> new AddressPolicy(List.of(range)))
                .hasMessageContainingAll("SHORTLINE_OUTBOUND_NETWORKS", range);
    }

    private static String hex(String ipv4) {
        return HexFormat.of()
                .formatHex(NetUtil.createByteArrayFromIpAddressString(ipv4))
                .replaceFirst("....", "$0:");
    }

    private static boolean permits(AddressPolicy policy, String address) {
        return policy.permits(Objects.requireNonNull(NetUtil.createByteArrayFromIpAddressString(address)));
    }
}

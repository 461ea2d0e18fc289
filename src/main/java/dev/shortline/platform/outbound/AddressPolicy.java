package dev.shortline.platform.outbound;

import io.netty.util.NetUtil;
import io.quarkus.runtime.configuration.ConfigurationException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Judges whether the server may connect to an address on a user's behalf: those of the public internet, and those of
 * the networks that the operator lists. An IPv6 address that only wraps an IPv4 one is judged as that one.
 */
final class AddressPolicy {
    /** What IANA's special-purpose registries do not call globally reachable, multicast, and Azure's host address. */
    private static final String SPECIAL = """
            0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
            192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3
            2001::/23 2001:db8::/32 2002::/16 3fff::/20""";

    private final List<Network> unicast = networks("0.0.0.0/0 2000::/3");
    private final List<Network> wrappers = networks("::ffff:0:0/96 64:ff9b::/96");
    private final List<Network> special = networks(SPECIAL);
    private final List<Network> listed;

    AddressPolicy(List<String> listed) {
        this.listed = listed.stream().map(String::strip).map(Network::parse).toList();
    }

    /** Takes 4 or 16 bytes. */
    boolean permits(byte[] address) {
        if (within(wrappers, address)) {
            return permits(Arrays.copyOfRange(address, 12, 16));
        }
        return within(listed, address) || (within(unicast, address) && !within(special, address));
    }

    private static boolean within(List<Network> networks, byte[] address) {
        return networks.stream().anyMatch(network -> network.contains(address));
    }

    private static List<Network> networks(String cidrs) {
        return Stream.of(cidrs.split("\\s+")).map(Network::parse).toList();
    }

    private record Network(int addressBytes, int hostBits, BigInteger prefix) {
        private static final Pattern CIDR = Pattern.compile("([^/]+)(?:/(\\d{1,3}))?");

        static Network parse(String cidr) {
            Matcher parts = CIDR.matcher(cidr);
            byte[] start = parts.matches() ? NetUtil.createByteArrayFromIpAddressString(parts.group(1)) : null;
            int hostBits = start == null || parts.group(2) == null
                    ? 0
                    : start.length * Byte.SIZE - Integer.parseInt(parts.group(2));
            if (start == null || hostBits < 0) {
                throw new ConfigurationException(
                        "SHORTLINE_OUTBOUND_NETWORKS takes ranges such as 10.1.0.0/16, not " + cidr);
            }
            return new Network(start.length, hostBits, new BigInteger(1, start).shiftRight(hostBits));
        }

        boolean contains(byte[] address) {
            return address.length == addressBytes
                    && new BigInteger(1, address).shiftRight(hostBits).equals(prefix);
        }
    }
}

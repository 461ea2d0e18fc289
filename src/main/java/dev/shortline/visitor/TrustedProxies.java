package dev.shortline.visitor;

import io.quarkus.runtime.configuration.ConfigurationException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the client behind the operator's proxies. Each proxy appends its own peer to {@code X-Forwarded-For}, so an
 * entry is as good as the hop to its right: the walk goes leftwards, and ends at the first hop that is not trusted.
 */
final class TrustedProxies {
    private static final Pattern CIDR = Pattern.compile("([^/]+)(?:/([0-9]{1,3}))?");

    private record Range(Address start, int bits) {
        boolean contains(Address address) {
            return address.prefix(bits).equals(start);
        }
    }

    private final List<Range> ranges;

    TrustedProxies(List<String> cidrs) {
        ranges = cidrs.stream().map(String::strip).map(TrustedProxies::range).toList();
    }

    boolean trusts(Address address) {
        for (Range range : ranges) {
            if (range.contains(address)) {
                return true;
            }
        }
        return false;
    }

    /** An entry that is no address ends the walk at the proxy that wrote it. */
    Address client(Address peer, String forwardedFor) {
        Address client = peer;
        int end = forwardedFor.length();
        while (end > 0 && trusts(client)) {
            int comma = forwardedFor.lastIndexOf(',', end - 1);
            Optional<Address> hop = Address.parse(
                    withoutPort(forwardedFor.substring(comma + 1, end).strip()));
            if (hop.isEmpty()) {
                break;
            }
            client = hop.get();
            end = comma;
        }
        return client;
    }

    /** Some proxies write {@code 192.0.2.1:4711} or {@code [2001:db8::1]:4711}. */
    private static String withoutPort(String hop) {
        int colon = hop.lastIndexOf(':');
        boolean hasPort = colon > 0 && (hop.indexOf(':') == colon || hop.charAt(colon - 1) == ']');
        return hasPort ? hop.substring(0, colon) : hop;
    }

    private static Range range(String cidr) {
        Matcher parts = CIDR.matcher(cidr);
        if (!parts.matches()) {
            throw notARange(cidr);
        }
        Address address = Address.parse(parts.group(1)).orElseThrow(() -> notARange(cidr));
        int implied = cidr.contains(":") ? 0 : 96;
        int bits = parts.group(2) == null ? 128 : implied + Integer.parseInt(parts.group(2));
        if (bits > 128) {
            throw notARange(cidr);
        }
        return new Range(address.prefix(bits), bits);
    }

    private static ConfigurationException notARange(String cidr) {
        return new ConfigurationException(
                "SHORTLINE_TRUSTED_PROXIES: '" + cidr + "' is not an address or a range such as 10.0.0.0/8");
    }
}

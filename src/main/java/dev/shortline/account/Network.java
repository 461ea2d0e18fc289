package dev.shortline.account;

import java.net.InetAddress;
import java.util.HexFormat;

/** What limits count by: an IPv4 address, or an IPv6 /64, since one subscriber has all the addresses in it. */
record Network(String name) {
    private static final int PREFIX_BYTES = 8;

    static Network of(InetAddress address) {
        byte[] bytes = address.getAddress();
        return new Network(HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, PREFIX_BYTES)));
    }
}

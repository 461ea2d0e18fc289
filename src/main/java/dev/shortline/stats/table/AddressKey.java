package dev.shortline.stats.table;

import io.netty.util.NetUtil;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * An address as one number, which needs no dictionary. IPv6 keeps its first 64 bits, the network; IPv4 lies inside
 * {@code ::/8}, which is reserved.
 */
final class AddressKey {
    private static final long IPV4 = 1L << 32;
    private static final long ZERO_NETWORK = 1;
    private static final int IPV6_BYTES = 16;

    private AddressKey() {}

    static long of(ByteBuffer bytes, int start, int length) {
        if (length == 0) {
            return Dimension.UNKNOWN;
        }
        if (length == Integer.BYTES) {
            return IPV4 | Integer.toUnsignedLong(bytes.getInt(start));
        }
        long network = bytes.getLong(start);
        return network == 0 ? ZERO_NETWORK : network;
    }

    static long parse(String text) {
        byte[] address = NetUtil.createByteArrayFromIpAddressString(text);
        return address == null ? Dimension.ABSENT : of(ByteBuffer.wrap(address), 0, address.length);
    }

    static String format(long key) {
        byte[] known = bytes(key);
        return NetUtil.bytesToIpAddress(known.length == Integer.BYTES ? known : Arrays.copyOf(known, IPV6_BYTES));
    }

    /** What every address with this key starts with. */
    static byte[] bytes(long key) {
        if (key == Dimension.UNKNOWN || key == ZERO_NETWORK) {
            return new byte[0];
        }
        return key >>> Integer.SIZE == 1
                ? ByteBuffer.allocate(Integer.BYTES).putInt((int) key).array()
                : ByteBuffer.allocate(Long.BYTES).putLong(key).array();
    }
}

package dev.shortline.visitor;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** An IP address as 128 bits. IPv4 is kept in its IPv6-mapped form, so that each address has one value. */
public record Address(long high, long low) {
    public static final Address UNKNOWN = new Address(0, 0);

    private static final long IPV4_PREFIX = 0xffffL << 32;

    /** Reads an IPv4 or IPv6 literal. It never looks up a name. */
    public static Optional<Address> parse(String text) {
        return Optional.ofNullable(NetUtil.createByteArrayFromIpAddressString(text))
                .map(Address::of);
    }

    /** From 4 or 16 bytes. */
    public static Address of(byte[] bytes) {
        ByteBuffer bits = ByteBuffer.wrap(bytes);
        return bytes.length == Integer.BYTES ? ipv4(bits.getInt()) : new Address(bits.getLong(), bits.getLong());
    }

    public static Address ipv4(int bits) {
        return new Address(0, IPV4_PREFIX | Integer.toUnsignedLong(bits));
    }

    public boolean isIpv4() {
        return high == 0 && low >>> 32 == IPV4_PREFIX >>> 32;
    }

    /** The /24 or /48 around this address. */
    Address masked() {
        return prefix(isIpv4() ? 120 : 48);
    }

    /** Keeps the first so many of the 128 bits. */
    Address prefix(int bits) {
        return new Address(high & leadingOnes(bits), low & leadingOnes(bits - Long.SIZE));
    }

    private static long leadingOnes(int count) {
        return count <= 0 ? 0 : -1L << Math.max(0, Long.SIZE - count);
    }

    /** 4 bytes for IPv4, otherwise 16. */
    public byte[] toBytes() {
        return isIpv4()
                ? ByteBuffer.allocate(4).putInt((int) low).array()
                : ByteBuffer.allocate(16).putLong(high).putLong(low).array();
    }

    public InetAddress toInetAddress() {
        try {
            return InetAddress.getByAddress(toBytes());
        } catch (UnknownHostException e) {
            throw new IllegalStateException("An address has 4 or 16 bytes", e);
        }
    }

    @Override
    public String toString() {
        return equals(UNKNOWN) ? Traits.UNKNOWN : NetUtil.bytesToIpAddress(toBytes());
    }
}

package dev.shortline.stats.table;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.visitor.Address;
import io.netty.util.NetUtil;
import io.vertx.sqlclient.Row;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code clicks}. MySQL's work on a row grows with its columns, in writing and in reading, so all that it need
 * not sort by is packed into one: a byte of flags and the address's length, the address's fingerprint, the address, and
 * a varint for each dimension of terms.
 */
public final class StoredClick {
    public static final String SELECT = "SELECT link_id, time, id, visitor, facts FROM clicks FORCE INDEX (PRIMARY)";

    static final int BOT = 1;
    static final int REPEAT = 2;
    static final int QR = 4;

    private static final int FLAG_BITS = 3;
    private static final int ADDRESS_START = 1 + Fingerprint.BYTES;
    private static final int LONGEST = 80;

    /** In SQL, which counts from 1. The bytes before it are as good as random, and would often pass for a term. */
    static final String TERMS_POSITION = (1 + ADDRESS_START) + " + (ASCII(facts) >> " + FLAG_BITS + ")";

    private final ClickKey key;
    private final long visitor;
    private final byte[] facts;
    private int @Nullable [] terms;

    public StoredClick(ClickKey key, long visitor, byte[] facts) {
        this.key = key;
        this.visitor = visitor;
        this.facts = facts;
    }

    public static byte[] facts(
            boolean bot, boolean repeat, boolean qr, long addressFingerprint, @Nullable Address address, int[] terms) {
        byte[] octets = address == null ? new byte[0] : address.toBytes();
        ByteBuffer facts = ByteBuffer.allocate(LONGEST);
        facts.put((byte) (octets.length << FLAG_BITS | (bot ? BOT : 0) | (repeat ? REPEAT : 0) | (qr ? QR : 0)));
        Fingerprint.write(facts, addressFingerprint);
        facts.put(octets);
        for (int term : terms) {
            Varints.write(facts, term);
        }
        return Arrays.copyOf(facts.array(), facts.position());
    }

    public static StoredClick read(Row row) {
        return new StoredClick(
                ClickKey.read(row), row.getLong(3), row.getBuffer(4).getBytes());
    }

    public static SqlText insert(List<StoredClick> clicks) {
        SqlText text = new SqlText("INSERT INTO clicks (link_id, time, id, visitor, facts) VALUES ");
        String opening = "(";
        for (StoredClick click : clicks) {
            ClickKey key = click.key;
            text.add(opening)
                    .number(key.linkId())
                    .add(",")
                    .number(key.time())
                    .add(",")
                    .number(key.id());
            text.add(",").number(click.visitor).add(",").value(click.facts).add(")");
            opening = ",(";
        }
        return text;
    }

    public ClickKey key() {
        return key;
    }

    public boolean isBot() {
        return has(BOT);
    }

    public long visitor() {
        return visitor;
    }

    public long addressFingerprint() {
        return Fingerprint.read(ByteBuffer.wrap(facts, 1, Fingerprint.BYTES));
    }

    /** All that was stored of the address, which for IPv6 may be more than its key holds. */
    public String address() {
        return addressLength() == 0 ? Names.UNKNOWN : NetUtil.bytesToIpAddress(facts, ADDRESS_START, addressLength());
    }

    public long in(Dimension dimension) {
        return switch (dimension) {
            case IP -> AddressKey.of(ByteBuffer.wrap(facts), ADDRESS_START, addressLength());
            case VISIT -> has(REPEAT) ? 2 : 1;
            case SOURCE -> has(QR) ? 2 : 1;
            case LINK -> key.linkId();
            default -> terms()[dimension.place()];
        };
    }

    private boolean has(int flag) {
        return (facts[0] & flag) != 0;
    }

    private int addressLength() {
        return Byte.toUnsignedInt(facts[0]) >>> FLAG_BITS;
    }

    private int[] terms() {
        if (terms == null) {
            ByteBuffer packed = ByteBuffer.wrap(facts).position(ADDRESS_START + addressLength());
            terms = new int[Dimension.TERMS];
            for (int i = 0; i < terms.length; i++) {
                terms[i] = (int) Varints.read(packed);
            }
        }
        return terms;
    }
}

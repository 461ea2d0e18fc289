package dev.shortline.click;

import dev.shortline.visitor.Address;
import dev.shortline.visitor.Visitor;
import dev.shortline.visitor.Visitor.Cookie;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Clicks, and the records that carry them. */
public final class Records {
    private Records() {}

    public static byte[] encode(Batch batch) {
        ByteBuffer target = ByteBuffer.allocate(Page.BYTES);
        BatchEncoder encoder = new BatchEncoder(target, batch.id());
        batch.clicks().forEach(encoder::add);
        return Arrays.copyOf(target.array(), encoder.length());
    }

    /** A sound header of the next version, and a body that only that version could read. */
    public static byte[] ofNewerVersion() {
        ByteBuffer record = ByteBuffer.allocate(100).putInt(BatchFormat.MAGIC | (BatchFormat.VERSION + 1));
        CRC32C checksum = new CRC32C();
        checksum.update(record.array(), 0, BatchFormat.HEADER_BYTES - Integer.BYTES);
        return record.putInt(BatchFormat.HEADER_BYTES - Integer.BYTES, (int) checksum.getValue())
                .array();
    }

    /** So many clicks on a link, just now, each by another visitor. */
    public static Batch batch(long linkId, int clicks) {
        return new Batch(
                UUID.randomUUID(),
                IntStream.range(0, clicks).mapToObj(n -> click(linkId, n)).toList());
    }

    static Click click(long linkId, int number) {
        Visitor visitor = new Visitor(Address.ipv4(0xc6120000 + number), number, Cookie.OFFERED, "", "", "en");
        return new Click(linkId, System.currentTimeMillis(), visitor, false, "https://example.com/");
    }

    static Arbitrary<List<Click>> anyClicks() {
        Arbitrary<String> texts = Arbitraries.oneOf(
                Arbitraries.of("", "Mozilla/5.0", "https://example.com/路径?q=🚀"),
                Arbitraries.strings().withCharRange('\0', '\ud7ff').ofMaxLength(40));
        Arbitrary<Address> addresses = Arbitraries.oneOf(
                Arbitraries.integers().map(Address::ipv4),
                Combinators.combine(Arbitraries.longs(), Arbitraries.longs()).as(Address::new));
        Arbitrary<Visitor> visitors = Combinators.combine(
                        addresses, Arbitraries.longs(), Arbitraries.of(Cookie.class), texts, texts, texts)
                .as(Visitor::new);
        return Combinators.combine(
                        Arbitraries.longs(), Arbitraries.longs(), visitors, Arbitraries.of(true, false), texts)
                .as(Click::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(20);
    }
}

package dev.shortline.click;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.shortline.visitor.Address;
import dev.shortline.visitor.Visitor;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.zip.CRC32C;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class BatchFormatTest {
    private static final UUID ID = new UUID(1, 2);

    @Provide
    Arbitrary<List<Click>> clicks() {
        return Records.anyClicks();
    }

    @Property(seed = "1", tries = 300)
    void aBatchReadsBackAsItWasWritten(@ForAll("clicks") List<Click> clicks) throws UnreadableBatch {
        Batch batch = new Batch(ID, clicks);

        assertThat(BatchDecoder.whole(Records.encode(batch))).isEqualTo(batch);
    }

    @Property(seed = "2", tries = 300)
    void aCutKeepsExactlyTheClicksAheadOfIt(@ForAll("clicks") List<Click> clicks, @ForAll int where)
            throws UnreadableBatch {
        byte[] bytes = Records.encode(new Batch(ID, clicks));
        int cut = BatchFormat.HEADER_BYTES + Math.floorMod(where, bytes.length - BatchFormat.HEADER_BYTES);

        List<Click> kept =
                BatchDecoder.intactStart(Arrays.copyOf(bytes, cut)).batch().clicks();

        assertThat(kept).isEqualTo(clicks.subList(0, kept.size()));
        assertThat(Records.encode(new Batch(ID, clicks.subList(0, kept.size() + 1))))
                .hasSizeGreaterThan(cut);
    }

    @Property(seed = "3", tries = 500)
    void anyChangedByteIsCorruptionAndNeverANewerVersion(
            @ForAll("clicks") List<Click> clicks, @ForAll int where, @ForAll @IntRange(min = 1, max = 255) int change) {
        byte[] bytes = Records.encode(new Batch(ID, clicks));
        bytes[Math.floorMod(where, bytes.length)] ^= (byte) change;

        assertCorrupt(bytes);
    }

    @Property(seed = "4")
    void noiseIsCorruption(@ForAll byte[] noise) {
        assertCorrupt(noise);
    }

    @Property(seed = "5")
    void noiseUnderASoundChecksumCannotCrashTheReader(@ForAll @Size(max = 60) byte[] content) throws UnreadableBatch {
        byte[] header = Records.encode(new Batch(ID, List.of()));
        ByteBuffer bytes = ByteBuffer.allocate(header.length + BatchFormat.FRAMING_BYTES + content.length);
        bytes.put(header).putShort((short) content.length).put(content);
        CRC32C checksum = new CRC32C();
        checksum.update(header, 0, header.length - Integer.BYTES);
        checksum.update(bytes.array(), header.length, Short.BYTES + content.length);
        bytes.putInt((int) checksum.getValue());

        assertThat(BatchDecoder.intactStart(bytes.array()).length()).isIn(header.length, bytes.capacity());
    }

    @Example
    void aNewerVersionIsToldFromCorruption() {
        assertThatExceptionOfType(UnreadableBatch.class)
                .isThrownBy(() -> BatchDecoder.whole(Records.ofNewerVersion()))
                .matches(UnreadableBatch::isNewer);
    }

    @Example
    void aClickWhoseTextsAreKnownTakes43Bytes() {
        assertThat(Records.encode(Records.batch(7, 1001)).length - Records.encode(Records.batch(7, 1)).length)
                .isEqualTo(43_000);
    }

    @Example
    void aHugeTextIsCut() throws UnreadableBatch {
        Click click = new Click(1, 2, Records.click(1, 1).visitor(), false, "路".repeat(100_000));

        Batch read = BatchDecoder.whole(Records.encode(new Batch(ID, List.of(click))));

        assertThat(read.clicks().getFirst().destination()).isEqualTo("路".repeat(BatchFormat.MAX_TEXT_CHARS));
    }

    /** Journals and topics outlive an upgrade, so these bytes may only change together with the version. */
    @Example
    void theLayoutOfThisVersionIsFixed() {
        Visitor visitor = new Visitor(Address.ipv4(0xc0000201), 5, Visitor.Cookie.BROUGHT, "A", "", "A");
        byte[] bytes = Records.encode(new Batch(ID, List.of(new Click(3, 4, visitor, true, ""))));

        assertThat(HexFormat.of().formatHex(bytes))
                .matches("534c4301" + "0{15}10{15}2" + ".{8}" + "00020141" + ".{8}" + "00250e" + "0{15}30{15}40{15}5"
                        + "c0000201" + "0001000000010000" + ".{8}");
    }

    private static void assertCorrupt(byte[] bytes) {
        assertThatExceptionOfType(UnreadableBatch.class)
                .isThrownBy(() -> BatchDecoder.whole(bytes))
                .matches(unreadable -> !unreadable.isNewer());
    }
}

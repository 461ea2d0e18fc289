package dev.shortline.stats.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.shortline.stats.table.Fingerprint;
import java.nio.ByteBuffer;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DistinctTest {
    @Property(seed = "1", tries = 100)
    void isExactUpToAThousand(@ForAll int first, @ForAll @IntRange(max = 1_000) int size) {
        Distinct twice = of(first, size);
        twice.add(stored(of(first, size)));

        assertThat(twice.count()).isEqualTo(size);
    }

    @Property(seed = "2", tries = 200)
    void isWithinTwoPercentAbove(@ForAll int first, @ForAll @IntRange(min = 0, max = 90) int step) {
        long size = (long) (1_001 * Math.pow(1.08, step));

        assertThat(of(first, size).count()).isCloseTo(size, withinPercentage(2));
    }

    @Property(seed = "3", tries = 100)
    void storingAndMergingLoseNothing(
            @ForAll @IntRange(max = 40_000) int left,
            @ForAll @IntRange(max = 3_000) int right,
            @ForAll @IntRange(max = 100) int overlap) {
        long start = left - (long) Math.min(left, right) * overlap / 100;
        Distinct merged = new Distinct();
        merged.add(stored(of(start, right)));
        merged.add(stored(of(0, left)));
        Distinct added = of(0, left);
        added.add(of(start, right));

        Distinct direct = of(0, start + right);
        assertThat(merged.count()).isEqualTo(added.count()).isEqualTo(direct.count());
        assertThat(stored(merged).remaining()).isEqualTo(stored(direct).remaining());
    }

    @Example
    void aSmallSketchIsStoredInLittleMoreThanAByteAValue() {
        assertThat(stored(of(0, 4_000)).remaining()).isBetween(3_700, 4_300);
    }

    private static Distinct of(long first, long size) {
        Distinct distinct = new Distinct();
        LongStream.range(first, first + size).map(Fingerprint::of).forEach(distinct::add);
        return distinct;
    }

    private static ByteBuffer stored(Distinct distinct) {
        ByteBuffer bytes = ByteBuffer.allocate(Distinct.MOST_BYTES);
        distinct.write(bytes);
        return bytes.flip();
    }
}

package dev.shortline.stats.summary;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TallyTest {
    @Property(seed = "1", tries = 200)
    void anyKeysReadBackAsTheyWereCounted(@ForAll List<Long> keys) {
        Tally counted = new Tally();
        keys.forEach(key -> counted.add(key, 1));
        ByteBuffer bytes = ByteBuffer.allocate(counted.mostBytes());
        counted.write(bytes);

        Tally read = new Tally();
        read.add(bytes.flip());

        assertThat(read.top(Integer.MAX_VALUE).stream().collect(toMap(Tally.Entry::key, Tally.Entry::clicks)))
                .isEqualTo(keys.stream().collect(groupingBy(key -> key, counting())));
    }

    @Example
    void endlessRareKeysTakeBoundedRoomAndSpareTheFrequent() {
        Tally tally = new Tally();
        for (long rare = 1; rare <= 500_000; rare++) {
            tally.add(rare, 1);
            if (rare % 1_000 == 0) {
                tally.add(-1, 1);
            }
        }

        assertThat(tally.top(1)).containsExactly(new Tally.Entry(-1, 500));
        assertThat(tally.top(Integer.MAX_VALUE)).hasSizeLessThanOrEqualTo(Tally.MOST_KEYS);
    }

    @Example
    void aKeyIsKnownToBeLackingOnlyWhileNoneIsForgotten() {
        Tally tally = new Tally();
        LongStream.rangeClosed(1, Tally.MOST_KEYS).forEach(key -> tally.add(key, 1));

        assertThat(tally.lacks(0, Tally.MOST_KEYS)).isTrue();
        assertThat(tally.lacks(1, Tally.MOST_KEYS)).isFalse();

        tally.add(0, 1);

        assertThat(tally.top(Integer.MAX_VALUE)).doesNotContain(new Tally.Entry(1, 1));
        assertThat(tally.lacks(1, Tally.MOST_KEYS + 1)).isFalse();
    }
}

package dev.shortline.click;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Damage;
import dev.shortline.testing.ManualClock;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A journal starts on pages that were damaged at random. */
class JournalDamageTest {
    private static final int PAGES = 200;
    private static final int CLICKS_PER_PAGE = 30;
    private static final Damage DAMAGE = new Damage("\0", "\0\0\0\0", "SLC\1", "\u007f\u007f");

    private final Random random = new Random(1);

    @TempDir
    Path directory;

    @Test
    void exactlyTheClicksAheadOfTheDamageAreSentUnderTheirOwnIds() throws Exception {
        List<Batch> expected = new ArrayList<>();
        for (int page = 0; page < PAGES; page++) {
            expected.add(writeDamagedPage(page));
        }
        expected.removeIf(batch -> batch.clicks().isEmpty());

        List<Batch> sent = new ArrayList<>();
        try (var journal = new Journal(directory, 1L << 30, new ManualClock(), new SimpleMeterRegistry())) {
            for (Run run : journal.oldest(PAGES)) {
                sent.add(BatchDecoder.whole(run.bytes()));
            }
        }
        sent.removeIf(batch -> batch.clicks().isEmpty());

        assertThat(sent).hasSizeGreaterThan(PAGES / 2).containsExactlyInAnyOrderElementsOf(expected);
    }

    /** Gives what is left of its batch. */
    private Batch writeDamagedPage(int page) throws IOException {
        Batch batch = new Batch(
                new UUID(1, page), Records.batch(page, CLICKS_PER_PAGE).clicks());
        byte[] sound = Records.encode(batch);
        byte[] damaged = DAMAGE.to(sound, random);
        Files.write(directory.resolve(page + ".page"), damaged);

        int firstChange = Arrays.equals(sound, damaged) ? sound.length : Arrays.mismatch(sound, damaged);
        long intact = IntStream.rangeClosed(1, CLICKS_PER_PAGE)
                .takeWhile(clicks -> Records.encode(first(clicks, batch)).length <= firstChange)
                .count();
        return first((int) intact, batch);
    }

    private static Batch first(int clicks, Batch batch) {
        return new Batch(batch.id(), batch.clicks().subList(0, clicks));
    }
}

package dev.shortline.click;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortline.testing.ManualClock;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Closing a journal writes nothing, so reopening one finds just what a killed process would have left. */
class JournalTest {
    private static final int PAGES = 12;

    private final ManualClock clock = new ManualClock();
    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private Path directory;
    private Journal journal;
    private int appended;

    @BeforeEach
    void open(@TempDir Path temporary) {
        directory = temporary.resolve("journal");
        journal = newJournal();
    }

    @AfterEach
    void close() throws IOException {
        journal.close();
    }

    @Test
    void aReplaySendsTheSameBatchesUnderTheSameIds() throws Exception {
        append(30_000);
        List<Batch> sentButNotAcknowledged = read(journal.oldest(PAGES));

        restart();

        assertThat(sentButNotAcknowledged).hasSize(2);
        assertThat(journal.depth()).isEqualTo(30_000);
        assertThat(drain()).containsAll(sentButNotAcknowledged).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void everyClickArrivesInOneBatchThroughAnyCrashes(long seed) throws Exception {
        Random random = new Random(seed);
        Map<UUID, Batch> arrived = new HashMap<>();
        for (int step = 0; step < 80; step++) {
            append(random.nextInt(10) == 0 ? 13_000 : random.nextInt(20));
            for (Run run : journal.oldest(1 + random.nextInt(8))) {
                Batch batch = BatchDecoder.whole(run.bytes());
                assertThat(arrived.computeIfAbsent(batch.id(), id -> batch)).isEqualTo(batch);
                if (random.nextInt(4) > 0) {
                    journal.release(run);
                }
            }
            if (random.nextInt(6) == 0) {
                append(random.nextInt(5));
                restart();
            }
        }
        drain().forEach(batch -> arrived.putIfAbsent(batch.id(), batch));

        assertEveryClickOnce(List.copyOf(arrived.values()));
    }

    @Test
    void whatAnEarlierBatchLeftInAPageDoesNotComeBack() throws Exception {
        append(100);
        drain();
        append(1);

        restart();

        assertThat(numbers(drain())).containsExactly(100);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTornTailCostsOnlyItsOwnClick(boolean truncated) throws Exception {
        append(10);
        int length = journal.oldest(1).getFirst().length();
        journal.close();
        try (RandomAccessFile page = new RandomAccessFile(pageFiles().getFirst().toFile(), "rw")) {
            page.setLength(length - 9);
            page.setLength(truncated ? length - 9 : Page.BYTES);
        }

        journal = newJournal();

        assertThat(numbers(drain())).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void aPageThatCannotBeReadIsKeptAndStopsNothing() throws Exception {
        Path newer = Files.write(directory.resolve("newer.page"), Records.ofNewerVersion());
        Path empty = Files.createFile(directory.resolve("empty.page"));
        append(3);

        restart();

        assertEveryClickOnce(drain());
        assertThat(newer).hasBinaryContent(Records.ofNewerVersion());
        assertThat(empty).doesNotExist();
    }

    @Test
    void aFullJournalCountsWhatItDropsAndRecovers() throws Exception {
        append(200_000);

        assertThat(pageFiles()).hasSize(PAGES);
        assertThat(metrics.get("shortline.journal.fill").gauge().value()).isEqualTo(1);
        assertThat(dropped()).isPositive().isEqualTo(200_000 - journal.depth());
        assertThat(numbers(drain())).hasSize(200_000 - (int) dropped());
        assertThat(pageFiles()).hasSizeLessThan(PAGES / 2);
        append(1);
        assertThat(numbers(drain())).containsExactly(200_000);
    }

    @Test
    void aFailingDiskDropsClicksUntilItWorksAgain() throws Exception {
        Path away = Files.move(directory, directory.resolveSibling("away"));
        append(2);
        Files.move(away, directory);
        clock.advance(Duration.ofSeconds(1));
        append(1);

        assertThat(dropped()).isEqualTo(2);
        assertThat(numbers(drain())).containsExactly(2);
    }

    @Test
    void threadsMayAppendWhileRunsAreSent() throws Exception {
        appended = 80_000;
        CompletableFuture<Void> appending = CompletableFuture.runAsync(
                () -> IntStream.range(0, appended).parallel().forEach(n -> journal.append(Records.click(1, n))));
        List<Batch> arrived = new ArrayList<>();
        while (!appending.isDone() || journal.depth() > 0) {
            arrived.addAll(drain());
        }

        assertEveryClickOnce(arrived);
    }

    @Test
    void aDirectoryServesOneJournalAtATime() {
        assertThatThrownBy(this::newJournal).hasMessageContaining("SHORTLINE_JOURNAL_DIRECTORY: another Shortline");
    }

    private Journal newJournal() {
        return new Journal(directory, (long) PAGES * Page.BYTES, clock, metrics);
    }

    private void restart() throws IOException {
        journal.close();
        journal = newJournal();
    }

    private void append(int clicks) {
        for (int i = 0; i < clicks; i++) {
            journal.append(Records.click(1, appended++));
        }
    }

    private List<Batch> drain() throws UnreadableBatch {
        List<Batch> batches = new ArrayList<>();
        for (List<Run> runs = journal.oldest(4); !runs.isEmpty(); runs = journal.oldest(4)) {
            batches.addAll(read(runs));
            runs.forEach(journal::release);
        }
        return batches;
    }

    private static List<Batch> read(List<Run> runs) throws UnreadableBatch {
        List<Batch> batches = new ArrayList<>();
        for (Run run : runs) {
            batches.add(BatchDecoder.whole(run.bytes()));
        }
        return batches;
    }

    private void assertEveryClickOnce(List<Batch> batches) {
        assertThat(dropped()).isZero();
        assertThat(numbers(batches)).isEqualTo(IntStream.range(0, appended).toArray());
    }

    private static int[] numbers(List<Batch> batches) {
        return batches.stream()
                .flatMap(batch -> batch.clicks().stream())
                .mapToInt(click -> (int) click.visitor().id())
                .sorted()
                .toArray();
    }

    private long dropped() {
        return (long) metrics.get("shortline.journal.dropped").counter().count();
    }

    private List<Path> pageFiles() throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(file -> file.toString().endsWith(".page")).toList();
        }
    }
}

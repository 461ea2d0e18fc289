package dev.shortline.faults;

import static dev.shortline.testing.Waits.patiently;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.click.BatchDecoder;
import dev.shortline.click.Records;
import dev.shortline.click.UnreadableBatch;
import dev.shortline.faults.Ledger.Link;
import dev.shortline.faults.Outage.Of;
import dev.shortline.testing.Replica;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Faults on a click's way from the journal to MySQL. */
final class PipelineFaults {
    /** The least that a journal can be given. */
    static final String JOURNAL_SIZE = "2M";

    private static final int CLICK_BYTES = 43;
    private static final String DROPPED = "shortline_journal_dropped_total";

    /** A page writes each destination once, so it takes more long ones than fit a page to fill the journal quickly. */
    private static final int BULKY_LINKS = 36;

    private final Run run;
    private final Random random;
    private final List<Link> bulky = new ArrayList<>();

    PipelineFaults(Run run, Random random) {
        this.run = run;
        this.random = random;
    }

    List<Fault> all() {
        return List.of(
                new Fault("rebalance", this::rebalanceInMidBatch),
                new Fault("corrupt-record", this::sendCorruptRecord),
                new Fault("full-journal", this::fillJournal),
                new Fault("torn-journal", this::tearJournal));
    }

    /** The consumers lose their partitions while their inserts wait, so Kafka delivers those records again. */
    private void rebalanceInMidBatch() {
        try (var lock = new TableLock(run.stack, "clicks READ")) {
            lock.awaitWaiting("INSERT INTO clicks");
            run.broker.joinAndLeaveGroup();
        }
    }

    /** Its clicks are sound but for one bit, and must not be counted. */
    private void sendCorruptRecord() {
        byte[] record = Records.encode(
                Records.batch(Long.parseLong(run.load.visitors().landmark().id()), 5));
        record[random.nextInt(record.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
        run.broker.send(record);
        patiently("the dead letter")
                .until(() ->
                        run.broker.deadLetters().stream().anyMatch(letter -> Arrays.equals(letter.value(), record)));
    }

    private void fillJournal() {
        createBulkyLinks();
        int victim = random.nextInt(run.replicas.size());
        Replica replica = run.replicas.get(victim);
        double before = replica.metric(DROPPED);
        run.outage(Of.JOURNAL_ROOM, victim, () -> {
            withoutKafka(() -> patiently("a full journal").until(() -> {
                bulky.forEach(link -> run.load.visitors().visit(victim, link));
                return replica.metric(DROPPED) > before;
            }));
            patiently("room in the journal").until(() -> replica.metric("shortline_journal_fill") < 1);
        });
        run.ledger.dropped.addAndGet((long) (replica.metric(DROPPED) - before));
    }

    /** Among the ordinary visits, they would fill so small a journal in any long outage of Kafka. */
    private void createBulkyLinks() {
        Editor editor = run.load.newEditor();
        while (bulky.size() < BULKY_LINKS) {
            bulky.add(editor.create(editor.newUrl() + "x".repeat(16_000)));
            run.load.visitors().avoid(bulky.getLast());
        }
    }

    /** The replica dies in the middle of an append, whose visitor was therefore never answered. */
    private void tearJournal() {
        int victim = random.nextInt(run.replicas.size());
        Replica replica = run.replicas.get(victim);
        run.inspect(replica);
        run.outage(Of.REPLICA, victim, () -> {
            withoutKafka(() -> {
                patiently("clicks in the journal").until(() -> replica.metric("shortline_journal_clicks") > 20);
                replica.kill();
            });
            tearPages(replica.journal());
            replica.start();
        });
    }

    private void withoutKafka(Runnable work) {
        run.stack.kafka().freeze();
        work.run();
        run.stack.kafka().thaw();
    }

    private void tearPages(Path journal) {
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(journal, "*.page")) {
            int torn = 0;
            for (Path page : pages) {
                torn += tear(page) ? 1 : 0;
            }
            assertThat(torn).as("torn pages").isPositive();
        } catch (IOException | UnreadableBatch e) {
            throw new IllegalStateException(e);
        }
    }

    /** Writes the start of the page's last frame once more after it. A page that begins with zeros is a spare. */
    private boolean tear(Path page) throws IOException, UnreadableBatch {
        byte[] bytes = Files.readAllBytes(page);
        if (bytes.length == 0 || bytes[0] == 0) {
            return false;
        }
        int end = BatchDecoder.intactStart(bytes).length();
        int torn = Math.min(random.nextInt(1, CLICK_BYTES), bytes.length - end);
        try (FileChannel file = FileChannel.open(page, WRITE)) {
            file.write(ByteBuffer.wrap(bytes, Math.max(0, end - CLICK_BYTES), torn), end);
        }
        return true;
    }
}

package dev.shortline.click;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps clicks on local disk from before the redirect is answered until somebody else has them.
 *
 * <p>Clicks go to one open page, which got its batch id before its first click. It is sealed when it is full or when
 * the sender has nothing older to send, and never written again until it is released. After a crash every page counts
 * as sealed at its last sound frame. So whatever is sent twice is sent under the same id, in the same order.
 *
 * <p>Any thread may append. One thread at a time reads and releases runs, which it does outside the lock.
 */
@Startup
@Singleton
public final class Journal implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Journal.class);
    private static final long MIN_BYTES = 4L * Page.BYTES;

    /** Each page is a mapping, and Linux allows a process about 65,000. */
    private static final long MAX_BYTES = 16L << 30;

    private static final long DISK_RETRY_MILLIS = 1000;

    private record Open(Page page, BatchEncoder batch) {}

    private final Clock clock;
    private final Pages pages;
    private final Counter dropped;
    private final Deque<Run> sealed = new ArrayDeque<>();
    private @Nullable Open open;
    private long depth;
    private long diskRestsUntil;
    private boolean dropping;
    private boolean closed;

    @Inject
    Journal(JournalSettings settings, Clock clock, MeterRegistry metrics) {
        this(settings.journalDirectory(), settings.journalSize().asLongValue(), clock, metrics);
    }

    Journal(Path directory, long maxBytes, Clock clock, MeterRegistry metrics) {
        if (maxBytes < MIN_BYTES || maxBytes > MAX_BYTES) {
            throw new ConfigurationException("SHORTLINE_JOURNAL_SIZE must be from 2M to 16G");
        }
        this.clock = clock;
        try {
            pages = new Pages(directory, maxBytes);
            pages.recover().forEach(this::recover);
        } catch (IOException e) {
            throw new ConfigurationException(
                    "SHORTLINE_JOURNAL_DIRECTORY: cannot use " + directory.toAbsolutePath() + ": " + e, e);
        }
        dropped = metrics.counter("shortline.journal.dropped");
        Gauge.builder("shortline.journal.clicks", this::depth).register(metrics);
        Gauge.builder("shortline.journal.fill", pages::fill).register(metrics);
    }

    /** Never throws and never waits for a service. A click that cannot be kept is counted as dropped. */
    public synchronized void append(Click click) {
        try {
            BatchEncoder batch = roomFor(click);
            if (batch == null) {
                drop("it is full");
                return;
            }
            batch.add(click);
            depth++;
            dropping = false;
        } catch (IOException | RuntimeException | InternalError e) {
            // InternalError is how the JVM reports a fault in a mapped file.
            seal();
            diskRestsUntil = clock.millis() + DISK_RETRY_MILLIS;
            drop(e.toString());
        }
    }

    private @Nullable BatchEncoder roomFor(Click click) throws IOException {
        if (open != null && open.batch().hasRoomFor(click)) {
            return open.batch();
        }
        seal();
        if (closed || pages.isFull() || clock.millis() < diskRestsUntil) {
            return null;
        }
        Page page = pages.take();
        open = new Open(page, page.begin(UUID.randomUUID()));
        return open.batch();
    }

    private void drop(String why) {
        dropped.increment();
        if (!dropping) {
            LOG.errorf("Clicks are being lost, because the journal cannot take them: %s", why);
        }
        dropping = true;
    }

    private void seal() {
        if (open != null) {
            sealed.add(new Run(open.page(), open.batch().length(), open.batch().clicks()));
            open = null;
        }
    }

    /** The runs to send next. During an outage the open page goes on filling, so that no space is wasted. */
    synchronized List<Run> oldest(int limit) {
        if (sealed.isEmpty()) {
            seal();
        }
        return sealed.stream().limit(limit).toList();
    }

    /** Forgets a run that is safe elsewhere. */
    void release(Run run) {
        synchronized (this) {
            sealed.remove(run);
            depth -= run.clicks();
        }
        pages.giveBack(run.page());
    }

    /** The clicks that are waiting here. */
    synchronized long depth() {
        return depth;
    }

    private void recover(Page page) {
        if (page.isBlank()) {
            pages.giveBack(page);
            return;
        }
        try {
            BatchDecoder.Intact intact = BatchDecoder.intactStart(page.read(Page.BYTES));
            Run run = new Run(page, intact.length(), intact.batch().clicks().size());
            sealed.add(run);
            depth += run.clicks();
        } catch (UnreadableBatch e) {
            LOG.errorf("The journal page %s is left where it is, because %s", page, e.getMessage());
        }
    }

    @Override
    @PreDestroy
    public synchronized void close() throws IOException {
        seal();
        closed = true;
        pages.close();
    }
}

package dev.shortline.click;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.quarkus.runtime.configuration.ConfigurationException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jboss.logging.Logger;

/** The journal's directory: locked for this process, bounded in size, and a few pages large while Kafka keeps up. */
final class Pages implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Pages.class);
    private static final String SUFFIX = ".page";
    private static final int SPARES = 4;

    private final Path directory;
    private final long limit;
    private final FileChannel lock;
    private final Queue<Page> spares = new ArrayBlockingQueue<>(SPARES);
    private final AtomicInteger inUse = new AtomicInteger();

    Pages(Path directory, long maxBytes) throws IOException {
        this.directory = Files.createDirectories(directory);
        this.limit = maxBytes / Page.BYTES;
        this.lock = FileChannel.open(directory.resolve("lock"), CREATE, WRITE);
        if (!tryLock()) {
            lock.close();
            throw new ConfigurationException("SHORTLINE_JOURNAL_DIRECTORY: another Shortline is using "
                    + directory.toAbsolutePath() + ". Give each replica a directory of its own.");
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    /** The pages that earlier processes left. */
    List<Page> recover() throws IOException {
        List<Page> found = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, "*" + SUFFIX)) {
            for (Path file : files) {
                found.add(Page.recover(file));
            }
        }
        inUse.addAndGet(found.size());
        return found;
    }

    boolean isFull() {
        return inUse.get() >= limit;
    }

    /** The share of the limit that is in use. */
    double fill() {
        return (double) inUse.get() / limit;
    }

    Page take() throws IOException {
        Page spare = spares.poll();
        Page page = spare != null ? spare : Page.create(directory.resolve(UUID.randomUUID() + SUFFIX));
        inUse.incrementAndGet();
        return page;
    }

    void giveBack(Page page) {
        if (!keep(page)) {
            delete(page);
        }
        inUse.decrementAndGet();
    }

    private boolean keep(Page page) {
        if (!page.isReusable()) {
            return false;
        }
        page.blank();
        return spares.offer(page);
    }

    private static void delete(Page page) {
        try {
            page.delete();
        } catch (IOException e) {
            // At worst it is sent again after a restart, which counts nothing twice.
            LOG.warnf("Cannot delete the journal page %s: %s", page, e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}

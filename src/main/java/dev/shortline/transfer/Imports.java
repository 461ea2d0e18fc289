package dev.shortline.transfer;

import dev.shortline.account.Caller;
import dev.shortline.link.Directory;
import dev.shortline.link.ShortUrls;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Problems;
import dev.shortline.transfer.table.DiskMap;
import dev.shortline.transfer.table.DiskSpace;
import dev.shortline.transfer.table.Layout;
import dev.shortline.transfer.table.Limits;
import dev.shortline.transfer.table.Row;
import dev.shortline.transfer.table.TableFile;
import dev.shortline.transfer.table.Times;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.json.Json;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;

/** The course of an import: save the upload, survey it, then read it again and store its rows in batches. */
@Singleton
final class Imports {
    private static final long BATCH_BYTES = 6 << 20;

    private final Vertx vertx;
    private final Transfers transfers;
    private final UploadFiles files;
    private final Directory directory;
    private final ShortUrls shortUrls;
    private final Limits limits;
    private final DiskSpace space;
    private final Duration heartbeat;

    Imports(
            Vertx vertx,
            Transfers transfers,
            UploadFiles files,
            Directory directory,
            ShortUrls shortUrls,
            TransferSettings settings) {
        this.vertx = vertx;
        this.transfers = transfers;
        this.files = files;
        this.directory = directory;
        this.shortUrls = shortUrls;
        this.limits = new Limits(settings.importMaxSize().asLongValue(), settings.importMaxRows());
        this.space = new DiskSpace(settings.importSpace().asLongValue());
        this.heartbeat = settings.importHeartbeat();
    }

    <C extends Enum<C> & Layout.Column> Uni<Void> run(
            Caller caller, ImportOptions options, RoutingContext http, Importer<C> importer) {
        Reply reply = new Reply(http.request(), Map.of("Content-Type", "application/json"));
        return transfers.runImport(
                caller, reply, new Job<>(caller, options, new Upload(http, limits), reply, importer));
    }

    private final class Job<C extends Enum<C> & Layout.Column> implements Transfers.Job {
        private final Caller caller;
        private final ImportOptions options;
        private final boolean dryRun;
        private final Times times;
        private final Upload upload;
        private final Reply reply;
        private final Importer<C> importer;
        private final DiskSpace.Claim disk = space.open();
        private final Tally tally = new Tally();
        private List<Row<C>> batch = new ArrayList<>();
        private long batchBytes;

        Job(Caller caller, ImportOptions options, Upload upload, Reply reply, Importer<C> importer) {
            this.caller = caller;
            this.options = options;
            this.dryRun = options.dryRun();
            this.times = options.times();
            this.upload = upload;
            this.reply = reply;
            this.importer = importer;
        }

        @Override
        public void run() throws IOException {
            Domains domains = new Domains(directory, shortUrls, options.domain());
            Path path = files.create();
            try {
                upload.saveAs(path, disk.newFile());
                answer(path, domains);
            } finally {
                try (disk) {
                    Files.deleteIfExists(path);
                }
            }
        }

        /** After a heartbeat the status has gone out as 200, so a failure can be told only in the body. */
        private void answer(Path path, Domains domains) throws IOException {
            try {
                read(path, domains);
                reply.write(Json.encodeToBuffer(tally.result(dryRun)).getBytes());
            } catch (IOException | RuntimeException failure) {
                Problem problem = Problems.explain(failure);
                reply.write(Json.encodeToBuffer(problem.details()).getBytes());
                throw problem;
            }
        }

        private void read(Path path, Domains domains) throws IOException {
            long timer = vertx.setPeriodic(heartbeat.toMillis(), tick -> reply.keepAlive());
            try (TableFile<C> file = new TableFile<>(path, importer.layout(), limits, disk, reply::requireClient);
                    DiskMap memory = new DiskMap(survey(file), disk)) {
                memory.reserve();
                Importer.Store<C> store = importer.start(
                        new Importer.Run(caller, dryRun, times, domains, tally, memory, reply::requireClient));
                file.read(row -> add(row, store));
                store.take(batch);
                store.settle();
            } finally {
                vertx.cancelTimer(timer);
            }
        }

        /** Gives the number of keys to make room for. */
        private long survey(TableFile<C> file) throws IOException {
            LongAdder keys = new LongAdder();
            long rows = file.survey(row -> {
                keys.add(importer.keys(row));
                importer.timeColumns().forEach(column -> times.observe(row.text(column)));
            });
            if (rows == 0) {
                tally.warn("The file has no rows. With curl, send it with --data-binary, since -d drops line breaks.");
            }
            file.omissions().forEach(tally::warn);
            return keys.sum();
        }

        private void add(Row<C> row, Importer.Store<C> store) {
            batch.add(row);
            batchBytes += row.size();
            if (batch.size() == importer.batchRows() || batchBytes > BATCH_BYTES) {
                store.take(batch);
                batch = new ArrayList<>();
                batchBytes = 0;
            }
        }
    }
}

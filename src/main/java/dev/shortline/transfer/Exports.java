package dev.shortline.transfer;

import dev.shortline.account.Caller;
import dev.shortline.transfer.table.Format;
import dev.shortline.transfer.table.TableWriter;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Streams an {@link Export} to its client, reading one portion ahead. */
@Singleton
final class Exports {
    private final Transfers transfers;
    private final Clock clock;

    Exports(Transfers transfers, Clock clock) {
        this.transfers = transfers;
        this.clock = clock;
    }

    Uni<Void> send(Caller caller, Export<?> export, Format format, HttpServerRequest request) {
        String file = export.name() + "-" + LocalDate.ofInstant(clock.instant(), caller.zone()) + "." + format;
        Reply reply = new Reply(
                request,
                Map.of(
                        "Content-Type",
                        format.contentType(),
                        "Content-Disposition",
                        "attachment; filename=\"" + file.toLowerCase(Locale.ROOT) + '"',
                        "X-Content-Type-Options",
                        "nosniff"));
        return transfers.runExport(
                caller, reply, () -> write(export, format.open(reply, export.name(), export.headings()), reply));
    }

    private static <T> void write(Export<T> export, TableWriter file, Reply reply) throws IOException {
        try (Stream<Stream<T>> portions = export.portions().subscribe().asStream(1, ConcurrentLinkedQueue::new)) {
            for (Iterator<Stream<T>> next = portions.iterator(); next.hasNext(); reply.requireClient()) {
                for (T row : next.next().toList()) {
                    file.write(export.values(row));
                }
            }
        } catch (RuntimeException failure) {
            file.abandon();
            throw failure;
        }
        file.finish();
    }
}

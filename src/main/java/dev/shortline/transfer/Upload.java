package dev.shortline.transfer;

import dev.shortline.platform.http.Bodies;
import dev.shortline.platform.http.Problem;
import dev.shortline.transfer.table.DiskSpace;
import dev.shortline.transfer.table.Limits;
import io.quarkus.vertx.http.runtime.VertxInputStream;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;

/** A request's body on its way to disk, whatever its {@code Content-Type} says. */
final class Upload {
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);
    private static final Duration LONGEST = Duration.ofHours(1);

    private final RoutingContext http;
    private final Limits limits;
    private final long announcedBytes;

    /** Refuses what the headers alone show to be wrong. */
    Upload(RoutingContext http, Limits limits) {
        this.http = http;
        this.limits = limits;
        this.announcedBytes = Long.parseLong(header(HttpHeaders.CONTENT_LENGTH, "0"));
        limits.requireBytes(announcedBytes);
        if (header(HttpHeaders.CONTENT_TYPE, "").toLowerCase(Locale.ROOT).matches("multipart/.*boundary=.*")) {
            throw Problem.malformed("Send the file itself as the body, and not in a form: curl --data-binary @FILE.");
        }
    }

    void saveAs(Path file, DiskSpace.Extent extent) throws IOException {
        long deadline = System.nanoTime() + LONGEST.toNanos();
        byte[] bytes = new byte[64 << 10];
        try (OutputStream out = Files.newOutputStream(file)) {
            extent.growTo(announcedBytes);
            InputStream body = new VertxInputStream(http, LONGEST_PAUSE.toMillis());
            long total = 0;
            for (int count = read(body, bytes); count >= 0; count = read(body, bytes)) {
                total += count;
                limits.requireBytes(total);
                extent.growTo(total);
                if (System.nanoTime() - deadline > 0) {
                    throw Problem.clientLeft();
                }
                out.write(bytes, 0, count);
            }
        } finally {
            Bodies.discardRest(http.request());
        }
    }

    private static int read(InputStream body, byte[] bytes) {
        try {
            return body.read(bytes);
        } catch (IOException goneOrStalled) {
            throw Problem.clientLeft();
        }
    }

    private String header(CharSequence name, String otherwise) {
        return Objects.requireNonNullElse(http.request().getHeader(name), otherwise);
    }
}

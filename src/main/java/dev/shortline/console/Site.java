package dev.shortline.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toUnmodifiableMap;

import io.vertx.core.buffer.Buffer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;

/**
 * The files that {@code src/main/webui} was built into, none if the build skipped it. They are about two megabytes and
 * are read at start, so a request never reaches the class path with a name of its own choosing.
 */
@Singleton
final class Site {
    private final Map<String, Buffer> files = read("files.txt").stream()
            .flatMap(list -> list.toString(UTF_8).lines())
            .collect(toUnmodifiableMap(name -> name, name -> read(name).orElseThrow()));

    Optional<Buffer> file(String name) {
        return Optional.ofNullable(files.get(name));
    }

    private static Optional<Buffer> read(String name) {
        try (InputStream stream = Site.class.getResourceAsStream("site/" + name)) {
            return stream == null ? Optional.empty() : Optional.of(Buffer.buffer(stream.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

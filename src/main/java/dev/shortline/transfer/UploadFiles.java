package dev.shortline.transfer;

import io.quarkus.logging.Log;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Uploads in the temporary directory. A workbook is opened by its name, so they cannot be unlinked while in use, and
 * outlive a replica that is killed. Each is therefore named after its process, and the next start clears them away.
 */
@Singleton
final class UploadFiles {
    private static final Pattern NAME = Pattern.compile("shortline-(?<process>\\d{1,18})-.+\\.upload");

    private final Path directory = Path.of(System.getProperty("java.io.tmpdir"));
    private final long ownProcess = ProcessHandle.current().pid();

    Path create() throws IOException {
        return Files.createTempFile(directory, "shortline-" + ownProcess + "-", ".upload");
    }

    void deleteAbandoned(@Observes StartupEvent event) {
        try (DirectoryStream<Path> abandoned = Files.newDirectoryStream(directory, this::isAbandoned)) {
            for (Path file : abandoned) {
                Files.deleteIfExists(file);
            }
        } catch (IOException failure) {
            Log.warnf("Abandoned uploads could not be deleted: %s", failure);
        }
    }

    /** In a container, the process before this one had the same id. */
    private boolean isAbandoned(Path file) {
        Matcher name = NAME.matcher(file.getFileName().toString());
        if (!name.matches() || !Files.isWritable(file)) {
            return false;
        }
        long process = Long.parseLong(name.group("process"));
        return process == ownProcess || ProcessHandle.of(process).isEmpty();
    }
}

package dev.shortline.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.runtime.StartupEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class UploadFilesTest {
    private final UploadFiles files = new UploadFiles();

    @Test
    void aStartDeletesTheUploadsOfDeadProcessesAndNoOthers() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        Path ofTheDead = uploadOf(ended.pid());
        Path underTheSameId = files.create();
        Path inUse = uploadOf(ProcessHandle.current().parent().orElseThrow().pid());

        files.deleteAbandoned(new StartupEvent());

        assertThat(Files.deleteIfExists(inUse)).as("the upload in use is kept").isTrue();
        assertThat(ofTheDead).doesNotExist();
        assertThat(underTheSameId).doesNotExist();
    }

    private static Path uploadOf(long process) throws IOException {
        return Files.createTempFile("shortline-" + process + "-", ".upload");
    }
}

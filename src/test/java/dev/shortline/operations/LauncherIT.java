package dev.shortline.operations;

import static dev.shortline.operations.Installation.PORT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Command;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherIT {
    @TempDir
    Path directory;

    private Installation shortline;

    @BeforeEach
    void install() {
        shortline = new Installation(Path.of("."), directory.resolve("my home"));
    }

    @AfterEach
    void stop() {
        shortline.close();
    }

    @ParameterizedTest
    @CsvSource({"0, app", "1, app", "2, mysql", "3, redis", "4, kafka", "5, kafka"})
    void namesATakenPortAndStartsNothing(int offset, String part) throws IOException {
        try (var taken = new ServerSocket(PORT + offset, 10, InetAddress.getLoopbackAddress())) {
            Command up = shortline.run("up");

            assertThat(up.status()).isEqualTo(1);
            assertThat(up.errors()).contains("Port " + taken.getLocalPort() + ", which " + part + " needs, is taken");
            assertThat(Installation.portsInUse()).containsExactly(taken.getLocalPort());
        }
    }

    @Test
    void aFailedTestRunLeavesNothingBehind() throws IOException {
        Path programs = Files.createDirectory(directory.resolve("bin"));
        Path temporary = Files.createDirectory(directory.resolve("temporary files"));
        Files.writeString(programs.resolve("mvn"), "#!/bin/sh\necho Maven 3.10\n./shortline status\nexit 7\n");
        Files.setPosixFilePermissions(programs.resolve("mvn"), PosixFilePermissions.fromString("rwx------"));
        shortline.set("PATH", programs + ":" + System.getenv("PATH"));
        shortline.set("TMPDIR", temporary.toString());

        Command test = shortline.run("test", "AnyTest");

        assertThat(test.status()).isEqualTo(7);
        assertThat(test.output()).contains("mysql  running", "redis  running", "kafka  running");
        assertThat(Installation.portsInUse()).isEmpty();
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void leavesAStrangerWithARecordedProcessIdAlone() throws IOException {
        Process stranger = new ProcessBuilder("cat").start();
        try {
            Path run = Files.createDirectories(directory.resolve("my home/run"));
            Files.writeString(run.resolve("mysql.pid"), stranger.pid() + "\n");
            Files.writeString(run.resolve("mysql.started"), "1\n");

            assertThat(shortline.run("status").output()).contains("mysql  died");
            shortline.run("down").outputOfSuccess();

            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroy();
        }
    }
}

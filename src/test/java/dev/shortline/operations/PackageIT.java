package dev.shortline.operations;

import static dev.shortline.operations.Installation.PORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** One user's story with the release archive, so the tests are its chapters and run in order. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PackageIT {
    private static final String OWN_SECRET = "A secret of my own, with $paces and 'quotes'";

    @TempDir
    static Path directory;

    private static Path folder;
    private static Installation shortline;

    @BeforeAll
    static void unpack() {
        Path archive = Path.of(System.getProperty("stack.package"));
        folder = directory
                .resolve("my programs")
                .resolve(archive.getFileName().toString().replace(".tar.gz", ""));
        assertThat(folder.getParent().toFile().mkdir()).isTrue();
        Command.run(new ProcessBuilder(
                        "tar",
                        "-xzf",
                        archive.toString(),
                        "-C",
                        folder.getParent().toString()))
                .outputOfSuccess();
        shortline = new Installation(folder, folder.resolve(".shortline"));
    }

    @AfterAll
    static void stop() {
        shortline.close();
    }

    @Test
    @Order(1)
    void theReadmesFirstCommandsCreateALinkAndCountItsClick() throws IOException {
        String readme = Files.readString(folder.resolve("README.md"));
        String firstBlock = List.of(readme.split("```(sh)?\n", -1)).get(1);
        String commands = "export SHORTLINE_RATE_LIMIT=150 SHORTLINE_RESET_ADMIN_PASSWORD=true\n"
                + firstBlock.replace(":8080", ":" + PORT);

        String output = shortline.type(commands).outputOfSuccess();

        assertThat(output).contains("Shortline is at http://localhost:" + PORT, "HTTP/1.1 302");
        awaitClicks(1);
    }

    @Test
    @Order(2)
    void upRestartsWhatDiedAndNeedsNoLogs() {
        shortline
                .type("rm .shortline/logs/* && kill -9 $(cat .shortline/run/mysql.pid)")
                .outputOfSuccess();
        await().until(() -> shortline.run("status").output().contains("mysql  died"));

        Command up = shortline.run("up");

        assertThat(up.errors().lines()).containsExactly("Starting mysql");
        assertThat(shortline.run("status").status()).isZero();
        awaitClicks(1);
    }

    @Test
    @Order(3)
    void upAppliesAChangedSettingAndKeepsTheEnvironments() throws IOException {
        Path conf = Files.createDirectory(folder.resolve(".shortline/conf"));
        Files.writeString(
                conf.resolve("settings.env"),
                "# Ours\r\nSHORTLINE_RATE_LIMIT=9\r\nSHORTLINE_BASE_URL=https://s.example.com\r\nSHORTLINE_SECRET="
                        + OWN_SECRET);

        shortline.run("up").outputOfSuccess();

        assertThat(links()).contains("https://s.example.com/hello", "q=150");
        assertThat(folder.resolve(".shortline/run/app.settings")).content().doesNotContain("RESET_ADMIN");
    }

    @Test
    @Order(4)
    void aBackupRefusesADatabaseThatIsNotTheOneInUse() throws IOException {
        Path inUse = folder.resolve(".shortline/run/app.settings");
        String settings = Files.readString(inUse);
        Files.writeString(inUse, settings + "SHORTLINE_MYSQL_URL=mysql://127.0.0.1/other\n");

        Command backup = shortline.run("backup", "stale");
        Files.writeString(inUse, settings);

        assertThat(backup.errors()).contains("server of your own");
        assertThat(folder.resolve("stale")).doesNotExist();
    }

    @Test
    @Order(5)
    void aRestoreRefusesToOverwriteAHome() {
        shortline.run("backup", "my backup").outputOfSuccess();

        Command restore = shortline.run("restore", "my backup");

        assertThat(restore.errors()).contains("exists already");
        assertThat(shortline.run("status").status()).isZero();
    }

    @Test
    @Order(6)
    void downLeavesNothingRunningAndForgetsSettings() {
        shortline.run("down").outputOfSuccess();

        assertThat(Installation.portsInUse()).isEmpty();
        assertThat(folder.resolve(".shortline/run/given.settings")).doesNotExist();
    }

    @Test
    @Order(7)
    void aBackupBringsBackLinksAndClicksInANewHome() {
        shortline.set("SHORTLINE_HOME", directory.resolve("new home").toString());

        shortline.run("restore", "my backup").outputOfSuccess();
        shortline.run("up").outputOfSuccess();

        String answer =
                shortline.type("curl -si -A '' localhost:" + PORT + "/hello").outputOfSuccess();
        assertThat(answer).startsWith("HTTP/1.1 302").containsIgnoringCase("Location: https://example.com/");
        awaitClicks(2);
        assertThat(directory.resolve("new home/secret")).hasContent(OWN_SECRET);
    }

    private static void awaitClicks(int clicks) {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(500))
                .untilAsserted(() -> assertThat(links()).contains("\"total\":{\"clicks\":" + clicks + ","));
    }

    private static String links() {
        String token = shortline.run("token").outputOfSuccess();
        return shortline
                .type("curl -si localhost:%d/api/v1/links -H 'Authorization: Bearer %s'".formatted(PORT, token))
                .output();
    }
}

package dev.shortline.transfer;

import static dev.shortline.testing.Waits.patiently;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Api;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Stack;
import io.restassured.response.Response;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What only a real connection shows: limits, time-outs, and transfers that break off. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TransferIT {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @AutoClose
    private final Stack stack = new Stack();

    private Replica replica;
    private Api user;
    private Api ownerOfMuch;

    @BeforeAll
    void start() {
        replica = stack.start(Map.of(
                "IMPORT_MAX_SIZE",
                "40M",
                "IMPORT_SPACE",
                "60M",
                "TRANSFER_CONCURRENCY",
                "2",
                "IMPORT_HEARTBEAT",
                "20ms"));
        ownerOfMuch = replica.api().createUser();
        assertThat(importText(ownerOfMuch, urls(8_000, "x".repeat(3_000)))).isEqualTo(200);
    }

    @BeforeEach
    void signUp() {
        user = replica.api().createUser();
    }

    @AfterEach
    void allRoomIsGivenBack() {
        replica.awaitIdle();
    }

    @Test
    void aLongImportKeepsItsConnectionBusy() throws Exception {
        HttpResponse<String> answer = post(BodyPublishers.ofString(urls(5_000, "")));

        assertThat(answer.body()).startsWith(" ").contains("\"created\":5000");
    }

    @Test
    void thePackagedProgramWritesAndReadsSpreadsheets() throws Exception {
        user.create("/links", Map.of("url", "https://example.com/", "title", "路径 🚀"));
        byte[] workbook = user.get("/exports/links?format=xlsx").asByteArray();

        assertThat(post(BodyPublishers.ofByteArray(workbook)).body()).contains("\"skipped\":1", "\"failed\":0");
    }

    @Test
    void aFileOverTheLimitIsRefusedWithOrWithoutALength() throws Exception {
        byte[] file = new byte[41 << 20];

        assertThat(statusOfUpload(user, file.length)).isEqualTo(413);
        HttpResponse<String> chunked = post(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(file)));
        assertThat(chunked.statusCode()).isEqualTo(413);
        assertThat(chunked.body()).contains("SHORTLINE_IMPORT_MAX_SIZE");
    }

    @Test
    void anAccountRunsOneImportAndAnAbandonedOneMakesRoom() throws Exception {
        try (Socket unfinished = startUpload(user, 1_000)) {
            assertThat(status(unfinished)).isEqualTo(100);
            assertThat(importOneLink(user)).isEqualTo(429);
        }
        awaitEndOfImport(user);
    }

    @Test
    void aFullReplicaAnswers503UnlessTheCallerIsOverItsOwnShare() throws Exception {
        Api second = replica.api().createUser();
        try (Socket one = startUpload(user, 1_000);
                Socket other = startUpload(second, 1_000)) {
            assertThat(List.of(status(one), status(other))).containsOnly(100);

            assertThat(statusOfUpload(user, 1_000)).isEqualTo(429);
            assertThat(statusOfUpload(replica.api().createUser(), 1_000)).isEqualTo(503);
        }
        awaitEndOfImport(user, second);
    }

    @Test
    void importsShareTheirDisk() throws Exception {
        Api second = replica.api().createUser();
        try (Socket large = startUpload(user, 40 << 20)) {
            assertThat(status(large)).isEqualTo(100);

            assertThat(statusOfUpload(second, 40 << 20)).isEqualTo(503);
            assertThat(importOneLink(second)).isEqualTo(200);
        }
        awaitEndOfImport(user);
        assertThat(statusOfUpload(second, 40 << 20)).isEqualTo(100);
        awaitEndOfImport(second);
    }

    @Test
    void aFileWhoseAliasesWouldOutgrowTheDiskIsRefusedBeforeAnyLinkIsMade() throws Exception {
        String aliases = IntStream.range(0, 100).mapToObj(Integer::toString).collect(Collectors.joining("|"));
        byte[] file = ("url,aliases\n" + ("example.com," + aliases + "\n").repeat(20_000)).getBytes(UTF_8);
        String headers = "Connection: close\r\nContent-Length: " + file.length + "\r\n";

        try (Socket upload = send(user, "POST /api/v1/imports/links", headers)) {
            upload.getOutputStream().write(file);

            assertThat(upload.getInputStream()).asString(UTF_8).contains("SHORTLINE_IMPORT_SPACE");
        }
        assertThat(user.get("/links").jsonPath().getList("items")).isEmpty();
    }

    @Test
    void anImportWhoseClientLeavesAfterAHeartbeatMakesRoom() throws Exception {
        byte[] file = urls(200_000, "").getBytes(UTF_8);
        try (Socket upload = send(user, "POST /api/v1/imports/links", "Content-Length: " + file.length + "\r\n")) {
            upload.getOutputStream().write(file);
            assertThat(status(upload)).isEqualTo(200);
        }
        awaitEndOfImport(user);
    }

    @Test
    void anExportWhoseClientLeavesHalfWayMakesRoom() throws Exception {
        try (Socket export = startLargeExport()) {
            assertThat(status(export)).isEqualTo(200);
        }
        patiently("the next export")
                .until(() -> ownerOfMuch.get("/exports/links?tag=none").statusCode() == 200);
    }

    @Test
    void anExportThatFailsHalfWayBreaksTheConnectionAndSaysSo() throws Exception {
        ByteArrayOutputStream received = new ByteArrayOutputStream();

        try (Socket export = startLargeExport()) {
            InputStream body = export.getInputStream();
            received.write(body.readNBytes(1_000));
            stack.query("RENAME TABLE link_caps TO link_caps_away");
            body.transferTo(received);
        } finally {
            stack.query("RENAME TABLE link_caps_away TO link_caps");
        }

        assertThat(received.toString(UTF_8))
                .as("a chunked body without its last chunk")
                .startsWith("HTTP/1.1 200")
                .endsWith("this file is incomplete.\r\n");
    }

    /** The export is far larger than the sockets' buffers, so it cannot end while the client does not read. */
    private Socket startLargeExport() throws IOException {
        return send(ownerOfMuch, "GET /api/v1/exports/links", "");
    }

    private static String urls(int count, String padding) {
        return IntStream.range(0, count)
                .mapToObj(i -> "https://example.com/" + padding + i)
                .collect(Collectors.joining("\n"));
    }

    /** With the Content-Type that curl sends by default. */
    private HttpResponse<String> post(HttpRequest.BodyPublisher file) throws IOException, InterruptedException {
        return client.send(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + replica.port() + "/api/v1/imports/links"))
                        .header("Authorization", "Bearer " + user.token())
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(file)
                        .build(),
                BodyHandlers.ofString());
    }

    private static int importOneLink(Api account) {
        return importText(account, "example.com");
    }

    /** A heartbeat can bring the status early, so the import has ended only once its body has. */
    private static int importText(Api account, String urls) {
        Response answer = account.request().body(urls).post("/imports/links");
        assertThat(answer.asString()).endsWith("}");
        return answer.statusCode();
    }

    private static void awaitEndOfImport(Api... accounts) {
        for (Api account : accounts) {
            patiently("the end of the import").until(() -> importOneLink(account) == 200);
        }
    }

    /** What the headers alone get, which is 100 if the file is wanted. */
    private int statusOfUpload(Api account, int length) throws IOException {
        try (Socket upload = startUpload(account, length)) {
            return status(upload);
        }
    }

    private static int status(Socket socket) throws IOException {
        return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    }

    private Socket startUpload(Api account, int length) throws IOException {
        return send(
                account, "POST /api/v1/imports/links", "Content-Length: " + length + "\r\nExpect: 100-continue\r\n");
    }

    private Socket send(Api account, String request, String headers) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), replica.port());
        socket.setSoTimeout(30_000);
        String head = " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + account.token() + "\r\n";
        socket.getOutputStream().write((request + head + headers + "\r\n").getBytes(UTF_8));
        return socket;
    }
}

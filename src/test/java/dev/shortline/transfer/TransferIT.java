package dev.shortline.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Api;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Stack;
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
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    @BeforeAll
    void start() {
        replica = stack.start(Map.of("IMPORT_MAX_SIZE", "40M", "IMPORT_HEARTBEAT", "20ms"));
    }

    @BeforeEach
    void signUp() {
        user = Api.anonymousAt(replica.port())
                .signIn("admin", Stack.setting("ADMIN_PASSWORD"))
                .createUser();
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

        try (Socket announced = startUpload(file.length)) {
            assertThat(new String(announced.getInputStream().readNBytes(12), UTF_8))
                    .endsWith("413");
        }
        HttpResponse<String> chunked = post(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(file)));
        assertThat(chunked.statusCode()).isEqualTo(413);
        assertThat(chunked.body()).contains("SHORTLINE_IMPORT_MAX_SIZE");
    }

    @Test
    void anAccountRunsOneImportAndAnAbandonedOneMakesRoom() throws Exception {
        try (Socket unfinished = startUpload(1_000)) {
            assertThat(new String(unfinished.getInputStream().readNBytes(12), UTF_8))
                    .endsWith("100");
            assertThat(post(BodyPublishers.ofString("example.com")).statusCode())
                    .isEqualTo(429);
        }
        await().until(() -> post(BodyPublishers.ofString("example.com")).statusCode() == 200);
    }

    /** The export is far larger than the sockets' buffers, so it cannot end while the client does not read. */
    @Test
    void anExportThatFailsHalfWayBreaksTheConnectionAndSaysSo() throws Exception {
        post(BodyPublishers.ofString(urls(12_000, "x".repeat(3_000))));
        ByteArrayOutputStream received = new ByteArrayOutputStream();

        try (Socket export = send("GET /api/v1/exports/links", "")) {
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

    private Socket startUpload(int length) throws IOException {
        return send("POST /api/v1/imports/links", "Content-Length: " + length + "\r\nExpect: 100-continue\r\n");
    }

    private Socket send(String request, String headers) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), replica.port());
        socket.setSoTimeout(30_000);
        String head = " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + user.token() + "\r\n";
        socket.getOutputStream().write((request + head + headers + "\r\n").getBytes(UTF_8));
        return socket;
    }
}

package dev.shortline.webhook;

import static dev.shortline.testing.Site.reply;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import dev.shortline.testing.Api;
import dev.shortline.testing.Certificates;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Site;
import dev.shortline.testing.Stack;
import io.restassured.response.Response;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All that goes out of the packaged application, over TLS, with two replicas. */
class WebhookIT {
    @AutoClose
    private final Stack stack = new Stack();

    @AutoClose
    private Site site;

    private List<Replica> replicas;
    private Api user;

    @Test
    void replicasShareDeliveriesAndChecksAndLoseNothingToACrash(@TempDir Path directory) throws Exception {
        Certificates certificates = Certificates.createIn(directory);
        site = Site.secure(certificates);
        Map<String, String> settings = Map.of(
                "OUTBOUND_NETWORKS", "127.0.0.1",
                "OUTBOUND_CA_FILE", certificates.pemFile().toString(),
                "CHECK_INTERVAL", "1h",
                "CHECK_RETRY", "100ms",
                "CHECK_PAUSE", "100ms");
        replicas = stack.start(List.of(settings, settings));
        user = Api.anonymousAt(replicas.getFirst().port()).signIn("admin", Stack.setting("ADMIN_PASSWORD"));

        previewsAPageInAnotherCharset();
        findsABrokenLinkAndTellsOfItsClicks();
        Receiver receiver = Receiver.of(user, site.answering(204), "link.created");
        deliversEachEventOnce(receiver);
        sendsAgainWhatACrashCutOff(receiver);
    }

    private void previewsAPageInAnotherCharset() {
        byte[] html = "<title>短链接 &copy;</title>".getBytes(Charset.forName("GBK"));
        Site.Page page = site.page(reply(200, html, "Content-Type", "text/html; charset=gb2312"));

        user.post("/previews", Map.of("url", page.url())).then().body("title", equalTo("短链接 ©"));
    }

    private void findsABrokenLinkAndTellsOfItsClicks() {
        Receiver receiver = Receiver.of(user, site.answering(204), "link.broken", "link.clicked");
        Site.Page missing = site.answering(404);
        Response link = user.post("/links", Map.of("url", missing.url(), "monitored", true));
        assertThat(receiver.page().awaitRequests(1).getFirst().json().getBoolean("data.health.broken"))
                .isTrue();

        replicas.get(1).visit(link.path("code"));

        assertThat(receiver.page().awaitRequests(2).get(1).json().getString("data.clicks[0].browser"))
                .isEqualTo("Firefox");
        assertThat(missing.requests()).hasSize(3);
        assertThat(user.get("/links/" + link.path("id") + "/qr?format=png").asByteArray())
                .containsSequence("IDAT".getBytes(UTF_8));
    }

    private void deliversEachEventOnce(Receiver receiver) {
        List<String> links = IntStream.range(0, 60)
                .mapToObj(i -> replicas.get(i % 2)
                        .createLink("https://example.com/" + i)
                        .id())
                .toList();

        receiver.awaitLog("delivered", 60);
        assertThat(receiver.page().requests())
                .allMatch(request -> Receiver.isSigned(request, receiver.secret()))
                .map(request -> request.json().getString("data.id"))
                .containsExactlyInAnyOrderElementsOf(links);
    }

    /** The lease is ended in MySQL, rather than waited out. */
    private void sendsAgainWhatACrashCutOff(Receiver receiver) {
        replicas.getFirst().kill();
        receiver.page().answer(Site.after(new CountDownLatch(1), reply(204, "")));
        stack.query("UPDATE webhooks SET leased_until = created_at");
        replicas.get(1).createLink("https://example.com/cut-off");
        Site.Request cutOff = receiver.page().awaitRequests(61).get(60);
        replicas.get(1).kill();
        receiver.page().answer(reply(204, ""));

        stack.query("UPDATE webhooks SET leased_until = leased_until - INTERVAL 30 SECOND");
        replicas.getFirst().start();

        receiver.awaitLog("delivered", 61);
        assertThat(receiver.page().requests().get(61).header("webhook-id")).isEqualTo(cutOff.header("webhook-id"));
    }
}

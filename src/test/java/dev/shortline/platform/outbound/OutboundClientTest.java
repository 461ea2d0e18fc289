package dev.shortline.platform.outbound;

import static dev.shortline.testing.Site.reply;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.shortline.platform.Unavailable;
import dev.shortline.platform.outbound.NoAnswer.Reason;
import dev.shortline.testing.Certificates;
import dev.shortline.testing.Site;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutboundClientTest {
    private static final Limits LIMITS = new Limits(3, 2, Duration.ofSeconds(20), 1_000, 2);

    private record Settings(Optional<List<String>> networks, Optional<List<String>> hosts, Optional<Path> caFile)
            implements OutboundSettings {}

    @AutoClose
    private static final Vertx VERTX = Vertx.vertx();

    @AutoClose
    private final Site site = Site.at("127.0.0.1");

    private final OutboundClient client = open(LIMITS, null);

    @Test
    void loopbackIsRefusedByDefaultAsAnAddressAndBehindAName() {
        Site.Page page = site.answering(200);
        OutboundClient strict =
                new Outbound(VERTX, new Settings(Optional.empty(), Optional.empty(), Optional.empty())).open(LIMITS);

        assertThat(failure(strict, page.url()).reason()).isEqualTo(Reason.FORBIDDEN);
        assertThat(failure(strict, page.url().replace("127.0.0.1", "localhost")).reason())
                .isEqualTo(Reason.FORBIDDEN);
        assertThat(page.requests()).isEmpty();
    }

    @Test
    void aListOfHostsShutsOutEveryOtherName() {
        Site.Page page = site.answering(200);
        Settings settings =
                new Settings(Optional.of(List.of("127.0.0.1")), Optional.of(List.of("LocalHost")), Optional.empty());
        OutboundClient narrow = new Outbound(VERTX, settings).open(LIMITS);

        assertThat(failure(narrow, page.url())).hasMessageContaining("SHORTLINE_OUTBOUND_HOSTS");
        assertThat(get(narrow, page.url().replace("127.0.0.1", "localhost")).status())
                .isEqualTo(200);
    }

    @Test
    void everyHopIsJudged() {
        try (Site unlisted = Site.at("127.0.0.2")) {
            Site.Page hidden = unlisted.answering(200);

            assertThat(failure(client, redirectTo(hidden.url())).reason()).isEqualTo(Reason.FORBIDDEN);
            assertThat(hidden.requests()).isEmpty();
        }
    }

    @Test
    void aFewRedirectsAreFollowed() {
        String end = site.page(reply(200, "here")).url();
        String twoAway = redirectTo(redirectTo(end));

        Reply reply = get(client, twoAway);

        assertThat(reply.url()).isEqualTo(end);
        assertThat(reply.body()).hasToString("here");
        assertThat(failure(client, redirectTo(twoAway))).hasMessage("There are more than 2 redirects.");
    }

    @Test
    void credentialsInTheUrlAreSentAsBasicAuthentication() {
        Site.Page page = site.answering(200);

        get(client, page.url().replace("//", "//hook:a%40b+100%@"));

        assertThat(page.requests().getFirst().header("Authorization"))
                .isEqualTo("Basic " + Base64.getEncoder().encodeToString("hook:a@b+100%".getBytes(UTF_8)));
    }

    @Test
    void anEndlessBodyIsCutAndItsConnectionClosed() throws InterruptedException {
        CountDownLatch hungUp = new CountDownLatch(1);
        Site.Page endless = site.page(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try {
                while (true) {
                    exchange.getResponseBody().write(new byte[4_096]);
                }
            } finally {
                hungUp.countDown();
            }
        });

        assertThat(get(client, endless.url()).body().length()).isEqualTo(1_000);
        assertThat(hungUp.await(10, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void theDeadlineEndsAnAnswerThatNeverFinishesAndFreesItsPlace() {
        OutboundClient hasty = open(new Limits(1, 1, Duration.ofSeconds(1), 1_000, 0), null);
        Site.Page stalling = site.page(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().flush();
            new CountDownLatch(1).await();
        });

        assertThat(failure(hasty, stalling.url())).hasMessage("There was no answer within 1 s.");
        assertThat(get(hasty, site.answering(204).url()).status()).isEqualTo(204);
    }

    @Test
    void callsPastTheLimitsAreRefusedAtOnce() throws Exception {
        CountDownLatch released = new CountDownLatch(1);
        Site.Page slow = site.page(Site.after(released, reply(200, "")));
        Future<Reply> first = start(1, slow);
        List<Future<Reply>> others = List.of(start(1, slow), start(1, slow), start(2, slow), start(3, slow));
        slow.awaitRequests(3);

        assertThat(others.stream().map(Future::isDone)).containsExactly(false, true, false, true);
        assertThatThrownBy(others.get(1)::get).hasCauseInstanceOf(Unavailable.class);
        released.countDown();
        assertThat(first.get().status()).isEqualTo(200);
    }

    @Test
    void tlsGoesByTheNameAndChecksTheCertificate(@TempDir Path directory) throws Exception {
        Certificates certificates = Certificates.createIn(directory);
        OutboundClient trusting = open(LIMITS, certificates.pemFile());
        try (Site secure = Site.secure(certificates)) {
            Site.Page page = secure.answering(200);

            assertThat(failure(client, page.url())).hasMessageContaining("certificate");
            assertThat(failure(trusting, page.url().replace("localhost", "127.0.0.1")))
                    .hasMessageContaining("certificate");
            assertThat(get(trusting, page.url()).status()).isEqualTo(200);
            assertThat(page.requests()).singleElement().satisfies(request -> {
                assertThat(request.serverNames()).containsExactly("localhost");
                assertThat("https://" + request.header("Host")).isEqualTo(secure.origin());
            });
        }
    }

    private String redirectTo(String url) {
        return site.page(reply(302, "Moved", "Location", url)).url();
    }

    private Future<Reply> start(long party, Site.Page page) {
        return client.get(party, page.url(), Uni.createFrom()::item).subscribeAsCompletionStage();
    }

    private static OutboundClient open(Limits limits, Path caFile) {
        Settings settings =
                new Settings(Optional.of(List.of("127.0.0.1")), Optional.empty(), Optional.ofNullable(caFile));
        return new Outbound(VERTX, settings).open(limits);
    }

    private static Reply get(OutboundClient client, String url) {
        return client.<Reply>get(1, url, Uni.createFrom()::item).await().atMost(Duration.ofSeconds(30));
    }

    private static NoAnswer failure(OutboundClient client, String url) {
        return catchThrowableOfType(NoAnswer.class, () -> get(client, url));
    }
}

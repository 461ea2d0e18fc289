package dev.shortline.platform.http;

import static io.netty.handler.codec.http.HttpVersion.HTTP_1_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.shortline.platform.http.Reply.Header;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseEncoder;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.impl.ContextInternal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressTest {
    private static final Vertx VERTX = Vertx.vertx();
    private static final Reply FOUND = Reply.empty(302, List.of());

    private final List<Exchange> visits = new ArrayList<>();
    private final Shortcut shortcut = new Shortcut(new AllButTheApi());
    private final EmbeddedChannel channel = connect();

    @AfterAll
    static void closeVertx() {
        VERTX.close();
    }

    @Test
    void aReplyIsFramedByItsLengthInBytes() {
        send(get("/one?a=1"));
        visits.getFirst().send(Reply.of(404, List.of(new Header("x", "y")), "é"));

        assertThat(visits.getFirst().query()).isEqualTo("a=1");
        assertThat(channel.<ByteBuf>readOutbound().toString(UTF_8))
                .isEqualTo("HTTP/1.1 404 Not Found\r\nx: y\r\ncontent-length: 2\r\n\r\né");
        assertThat(channel.inboundMessages()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\rb", "a\nb"})
    void noHeaderCanEndItsLine(String value) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Header("location", value));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /api HTTP/1.1",
                "HEAD /one HTTP/1.1",
                "GET /one HTTP/1.0\r\nConnection: keep-alive",
                "GET /one HTTP/1.1\r\nConnection: close",
                "GET /one HTTP/1.1\r\nContent-Length: many"
            })
    void whatIsNoOrdinaryVisitGoesToVertx(String head) {
        send(head + "\r\n\r\n");

        assertThat(taken()).isEmpty();
        assertThat(passedOn()).hasSize(1);
    }

    @Test
    void whatFollowsAVisitWaitsForItsAnswerAndNothingMoreIsRead() {
        send(get("/one") + get("/two") + get("/api"));
        assertThat(taken()).containsExactly("/one");
        assertThat(channel.config().isAutoRead()).isFalse();

        answer(0);
        assertThat(taken()).containsExactly("/one", "/two");
        assertThat(passedOn()).isEmpty();

        answer(1);
        assertThat(passedOn()).containsExactly("/api");
        assertThat(channel.config().isAutoRead()).isTrue();
    }

    @Test
    void whatFollowsARequestToVertxWaitsForItsFinalAnswer() {
        send(get("/api") + get("/api") + get("/one"));
        vertxAnswers(HttpResponseStatus.CONTINUE);
        assertThat(passedOn()).containsExactly("/api");

        vertxAnswers(HttpResponseStatus.OK);
        assertThat(passedOn()).containsExactly("/api", "/api");
        assertThat(taken()).isEmpty();

        vertxAnswers(HttpResponseStatus.OK);
        assertThat(taken()).containsExactly("/one");
    }

    @Test
    void aVisitsBodyIsNeverReadAsARequest() {
        String body = get("/api");
        send("GET /one HTTP/1.1\r\nContent-Length: " + body.length() + "\r\n\r\n");
        answer(0);
        send(body + get("/two"));

        assertThat(taken()).containsExactly("/one", "/two");
        assertThat(channel.inboundMessages()).isEmpty();
    }

    @Test
    void aBrokenBodyEndsTheConnection() {
        send("GET /one HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n");

        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void nothingIsTakenAfterAConnectionsLastRequest() {
        send("GET /api HTTP/1.1\r\nConnection: close\r\n\r\n");
        vertxAnswers(HttpResponseStatus.OK);
        send(get("/one"));

        assertThat(taken()).isEmpty();
    }

    @Test
    void readingThatVertxHasStoppedStaysStopped() {
        channel.config().setAutoRead(false);
        send(get("/one") + get("/two"));
        answer(0);

        assertThat(channel.config().isAutoRead()).isFalse();
    }

    @Test
    void aRouteThatThrowsAnswers500() {
        send(get("/broken"));

        assertThat(channel.<ByteBuf>readOutbound().toString(UTF_8)).startsWith("HTTP/1.1 500");
    }

    @Test
    void whatIsHeldIsReleasedWhenTheClientLeaves() {
        ByteBuf bytes = send(get("/one") + "POST /api HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}");
        assertThat(bytes.refCnt()).isPositive();
        channel.close().syncUninterruptibly();

        assertThat(bytes.refCnt()).isZero();
        assertThat(passedOn()).isEmpty();
    }

    @Test
    void shutdownWaitsNeitherForAnAnsweredVisitNorForAnAbandonedOne() {
        send(get("/one") + get("/two"));
        answer(0);
        channel.close().syncUninterruptibly();

        assertTimeoutPreemptively(Duration.ofSeconds(5), () -> shortcut.close(new ShutdownDelayInitiatedEvent()));
    }

    private EmbeddedChannel connect() {
        var decoder = new WeighingDecoder(new HttpServerOptions());
        var limits = new HeadLimits(new UnfinishedHeads(), new HeadMemory(1 << 20), decoder);
        var encoder = new HttpResponseEncoder();
        var connection = new EmbeddedChannel(decoder, limits, encoder);
        var context = (ContextInternal) VERTX.getOrCreateContext();
        connection
                .pipeline()
                .addLast(new Express(
                        shortcut, limits, context, connection.pipeline().context(encoder)));
        return connection;
    }

    private static String get(String target) {
        return "GET " + target + " HTTP/1.1\r\n\r\n";
    }

    private ByteBuf send(String text) {
        ByteBuf bytes = Unpooled.copiedBuffer(text, US_ASCII);
        channel.writeInbound(bytes);
        return bytes;
    }

    private void answer(int visit) {
        visits.get(visit).send(FOUND);
        channel.runPendingTasks();
    }

    private void vertxAnswers(HttpResponseStatus status) {
        channel.writeOutbound(new DefaultFullHttpResponse(HTTP_1_1, status));
    }

    private List<String> taken() {
        return visits.stream().map(Exchange::path).toList();
    }

    private List<String> passedOn() {
        return channel.inboundMessages().stream()
                .filter(HttpRequest.class::isInstance)
                .map(head -> ((HttpRequest) head).uri())
                .toList();
    }

    private final class AllButTheApi implements Shortcut.Route {
        @Override
        public boolean serves(String path) {
            return !path.equals("/api");
        }

        @Override
        public void handle(Exchange exchange) {
            if (exchange.path().equals("/broken")) {
                throw new IllegalStateException("As the test wishes");
            }
            visits.add(exchange);
        }
    }
}

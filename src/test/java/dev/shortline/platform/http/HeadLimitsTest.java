package dev.shortline.platform.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.HttpRequest;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpServerOptions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HeadLimitsTest {
    private static final String VISIT = "GET /code HTTP/1.1\r\nHost: localhost\r\n\r\n";
    private static final String COOKIE = "Cookie: " + "x".repeat(12_000) + "\r\n";
    private static final String LARGE_VISIT = "GET /code HTTP/1.1\r\n" + COOKIE + "\r\n";
    private static final int ROOM = 200_000;

    private final UnfinishedHeads unfinished = new UnfinishedHeads();
    private final HeadMemory memory = new HeadMemory(ROOM);

    @Test
    void aHeadThatTricklesPastItsDeadlineIsCutOff() {
        Client client = new Client().send("GET /code HTTP/1.1\r\n");

        client.waitFor(HeadLimits.SECONDS_FOR_A_HEAD - 1).send("Host: localhost\r\n");
        assertThat(client.isConnected()).isTrue();
        assertThat(client.waitFor(1).isConnected()).isFalse();
    }

    @Test
    void aSlowHeadThatEndsInTimeKeepsItsConnection() {
        Client client = new Client().send(VISIT.substring(0, 9)).waitFor(5).send(VISIT.substring(9));

        assertThat(client.waitFor(100).isConnected()).isTrue();
    }

    @Test
    void theDeadlineHoldsForEveryRequestOfAConnection() {
        Client client = new Client().send(VISIT).send("G");

        assertThat(client.waitFor(HeadLimits.SECONDS_FOR_A_HEAD).isConnected()).isFalse();
    }

    @Test
    void theDeadlineHoldsForAHeadThatBeginsInTheSameReadAsAnother() {
        Client client = new Client().send(VISIT + "G");

        assertThat(client.waitFor(HeadLimits.SECONDS_FOR_A_HEAD).isConnected()).isFalse();
    }

    @Test
    void aBlankLineAfterARequestBeginsNoHead() {
        assertThat(new Client().send(VISIT + "\r\n").waitFor(100).isConnected()).isTrue();
    }

    @Test
    void aBodyThatHasHadItsAnswerMustEndSoon() {
        Client client = new Client()
                .send("GET /code HTTP/1.1\r\nContent-Length: 9\r\n\r\n")
                .answer();

        assertThat(client.waitFor(HeadLimits.SECONDS_FOR_A_HEAD).isConnected()).isFalse();
    }

    @Test
    void aBodyMayTakeLonger() {
        Client client = new Client().send("POST /x HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n");

        assertThat(client.send("1").waitFor(100).isConnected()).isTrue();
    }

    @Test
    void theSlowestOfACrowdMakesWay() {
        List<Client> crowd = Stream.generate(() -> new Client().send("G"))
                .limit(UnfinishedHeads.MOST + 1)
                .toList();

        assertThat(crowd).filteredOn(client -> !client.isConnected()).containsExactly(crowd.getFirst());
    }

    @Test
    void requestsMayQueueOnlySoFar() {
        Client client =
                new Client().send(VISIT.repeat(HeadLimits.MOST_UNANSWERED)).answer();

        assertThat(client.send(VISIT).isConnected()).isTrue();
        assertThat(client.send(VISIT).isConnected()).isFalse();
    }

    @Test
    void aClientThatReadsNoAnswersGetsNoMore() {
        Client client = new Client();
        assertThat(client.channel.write(Unpooled.wrappedBuffer(new byte[2 * HeadLimits.MOST_UNREAD_BYTES])))
                .isNotDone();

        assertThat(client.send(VISIT).isConnected()).isFalse();
    }

    static Stream<String> burdens() {
        return Stream.of(
                LARGE_VISIT,
                VISIT.repeat(10),
                "GET /code?" + "\u00ff".repeat(3_000) + " HTTP/1.1\r\n\r\n",
                "GET /code HTTP/1.1\r\n" + COOKIE,
                "GET /code HTTP/1.1\r\n" + "a:b\r\n".repeat(WeighingDecoder.MOST_HEADERS),
                "POST /code HTTP/1.1\r\n\r\n",
                VISIT + "GET /code HTTP/1.1\r\nContent-Length: 50000\r\n\r\n" + "x".repeat(50_000));
    }

    @ParameterizedTest
    @MethodSource("burdens")
    void aCrowdThatFillsTheMemoryShutsNoOrdinaryVisitorOut(String burden) {
        List<Client> crowd = fillMemoryWith(burden);
        assertThat(crowd).hasSizeBetween(2, 50);
        assertThat(new Client().send(VISIT).isConnected()).isTrue();

        crowd.forEach(Client::leave);
        assertThat(fillMemoryWith(burden)).hasSameSizeAs(crowd);
    }

    @Test
    void aLargeVisitWhoseClientHasLeftCountsUntilItsWorkEnds() {
        Promise<Void> work = Promise.promise();
        List<Client> crowd = fillMemoryWith(LARGE_VISIT);
        crowd.forEach(client -> client.limits.holdFor(work.future()));

        crowd.forEach(Client::leave);
        assertThat(fillMemoryWith(LARGE_VISIT)).isEmpty();

        work.fail("MySQL is down");
        assertThat(fillMemoryWith(LARGE_VISIT)).hasSameSizeAs(crowd);
    }

    @Test
    void blankLinesWeighNoMoreThanTheLargestHead() {
        Client client = new Client();
        Stream.generate(() -> "\r\n".repeat(1_000)).limit(ROOM / 1_000).forEach(client::send);

        assertThat(client.send(VISIT).isConnected()).isTrue();
    }

    @Test
    void aLongUploadHoldsNoMoreThanItsHead() {
        Client client = new Client().send("POST /x HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n");
        Stream.generate(() -> "2710\r\n" + "x".repeat(10_000) + "\r\n")
                .limit(100)
                .forEach(client::send);

        assertThat(client.send("0\r\n\r\n").answer().waitFor(100).isConnected()).isTrue();
    }

    @Test
    void aHeadThatBeginsBehindALargeOneIsReadWhole() {
        Client client =
                new Client().send(LARGE_VISIT + VISIT.substring(0, 25)).answer().send(VISIT.substring(25));

        assertThat(client.heads())
                .extracting(head -> head.headers().contains("Host"))
                .containsExactly(false, true);
    }

    @Test
    void aLargeHeadHoldsNothingOnceItIsAnswered() {
        List<Client> crowd = Stream.generate(() -> new Client()
                        .send(LARGE_VISIT)
                        .answer()
                        .send(LARGE_VISIT)
                        .answer())
                .limit(100)
                .toList();

        assertThat(crowd)
                .allMatch(client -> client.isConnected() && client.heads().size() == 2);
    }

    @Test
    void oneHeaderTooManyBreaksARequest() {
        String start = "GET /code HTTP/1.1\r\n" + COOKIE + "a:b\r\n".repeat(WeighingDecoder.MOST_HEADERS - 1);
        Client client = new Client().send(start + "\r\n").send(start + "a:b\r\n\r\n");

        assertThat(client.heads())
                .extracting(head -> head.decoderResult().isSuccess())
                .containsExactly(true, false);
    }

    @Test
    void whatFollowsALineThatIsTooLongIsNoRequest() {
        Client client = new Client().send("GET /" + "x".repeat(5_000)).send(VISIT);

        assertThat(client.heads())
                .extracting(head -> head.decoderResult().isSuccess())
                .containsExactly(false);
    }

    /** Gives those who found room. */
    private List<Client> fillMemoryWith(String burden) {
        return Stream.generate(() -> new Client().send(burden))
                .limit(500)
                .takeWhile(Client::isConnected)
                .toList();
    }

    private final class Client {
        final WeighingDecoder decoder = new WeighingDecoder(new HttpServerOptions().setMaxHeaderSize(20_000));
        final HeadLimits limits = new HeadLimits(unfinished, memory, decoder);
        final EmbeddedChannel channel = new EmbeddedChannel(decoder, limits);

        Client() {
            channel.freezeTime();
        }

        Client send(String text) {
            channel.pipeline()
                    .fireChannelRead(Unpooled.copiedBuffer(text, ISO_8859_1))
                    .fireChannelReadComplete();
            channel.runPendingTasks();
            return this;
        }

        void leave() {
            assertThat(channel.close().isSuccess()).isTrue();
        }

        Client answer() {
            limits.answered(channel.pipeline().context(limits));
            return this;
        }

        List<HttpRequest> heads() {
            return channel.inboundMessages().stream()
                    .filter(HttpRequest.class::isInstance)
                    .map(HttpRequest.class::cast)
                    .toList();
        }

        Client waitFor(int seconds) {
            channel.advanceTimeBy(seconds, SECONDS);
            channel.runScheduledPendingTasks();
            return this;
        }

        boolean isConnected() {
            return channel.isOpen();
        }
    }
}

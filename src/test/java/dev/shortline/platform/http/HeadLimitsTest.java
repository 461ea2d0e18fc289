package dev.shortline.platform.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.HttpRequestDecoder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HeadLimitsTest {
    private static final String VISIT = "GET /code HTTP/1.1\r\nHost: localhost\r\n\r\n";

    private final UnfinishedHeads unfinished = new UnfinishedHeads();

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
    void aBodyMayTakeLonger() {
        Client client = new Client().send("POST /x HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n");

        assertThat(client.send("1").waitFor(100).isConnected()).isTrue();
    }

    @Test
    void theSlowestOfACrowdMakesWay() {
        List<Client> crowd = Stream.generate(() -> new Client().send("G"))
                .limit(UnfinishedHeads.MOST + 1)
                .toList();

        assertThat(crowd).filteredOn(client -> !client.isConnected()).containsExactly(crowd.get(0));
    }

    @Test
    void requestsMayQueueOnlySoFar() {
        Client client = new Client().send(VISIT.repeat(HeadLimits.MOST_QUEUED));
        client.limits.begun();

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

    private final class Client {
        final HeadLimits limits = new HeadLimits(unfinished);
        final EmbeddedChannel channel = new EmbeddedChannel(new HttpRequestDecoder(), limits);

        Client() {
            channel.freezeTime();
        }

        Client send(String text) {
            channel.pipeline()
                    .fireChannelRead(Unpooled.copiedBuffer(text, US_ASCII))
                    .fireChannelReadComplete();
            return this;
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

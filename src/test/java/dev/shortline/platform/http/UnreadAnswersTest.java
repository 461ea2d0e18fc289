package dev.shortline.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An answer that is written and not flushed stands for one that its client does not read. */
@SuppressWarnings("FutureReturnValueIgnored")
class UnreadAnswersTest {
    private static final int MEBIBYTE = 1 << 20;

    private final UnreadAnswers unread = new UnreadAnswers(2 * MEBIBYTE);

    @Test
    void theSlowestClientMakesWay() {
        List<Channel> clients = List.of(answer(MEBIBYTE), answer(MEBIBYTE), answer(MEBIBYTE));

        assertThat(clients).map(Channel::isOpen).containsExactly(false, true, true);
    }

    @Test
    void answersThatWereReadOrAbandonedCountNoMore() {
        Channel slow = answer(MEBIBYTE);
        answer(MEBIBYTE).flush();
        answer(MEBIBYTE).close();
        answer(MEBIBYTE);

        assertThat(slow.isOpen()).isTrue();
    }

    @Test
    void oneAnswerMayBeLargerThanTheWhole() {
        assertThat(answer(3 * MEBIBYTE).isOpen()).isTrue();
    }

    private Channel answer(int bytes) {
        Channel client = new EmbeddedChannel(unread);
        client.write(Unpooled.wrappedBuffer(new byte[bytes]));
        return client;
    }
}

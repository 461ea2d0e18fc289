package dev.shortline.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Replica;
import dev.shortline.testing.Replica.ShortLink;
import java.time.Duration;

final class Clicks {
    private Clicks() {}

    /** Returns once a click has gone all the way. */
    static void awaitConsumer(Replica replica) {
        ShortLink link = replica.createLink("https://example.com/first");
        replica.visit(link.code()).then().statusCode(302);
        await().atMost(Duration.ofMinutes(2)).until(() -> replica.clicks(link) == 1);
    }

    static void awaitCount(Replica replica, ShortLink link, long exactly) {
        awaitCount(replica, link, exactly, exactly);
    }

    /** The count must also stay there once the journal is empty, or a click that came twice would go unseen. */
    static void awaitCount(Replica replica, ShortLink link, long least, long most) {
        await().atMost(Duration.ofMinutes(2)).during(Duration.ofSeconds(2)).untilAsserted(() -> {
            assertThat(replica.metric("shortline_journal_clicks")).isZero();
            assertThat(replica.clicks(link)).isBetween(least, most);
        });
    }
}

package dev.shortline.webhook;

import dev.shortline.platform.outbound.Limits;
import dev.shortline.platform.outbound.NoAnswer;
import dev.shortline.platform.outbound.Outbound;
import dev.shortline.platform.outbound.OutboundClient;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Makes one attempt at a message. It follows no redirect, as Standard Webhooks advises. */
final class Courier {
    static final Duration DEADLINE = Duration.ofSeconds(15);

    /** Enough to reach the end of an ordinary answer, so that its connection can be used again. */
    private static final int ANSWER_BYTES = 4 << 10;

    private final OutboundClient client;
    private final Signer signer;
    private final Clock clock;

    Courier(Outbound outbound, int calls, int callsPerAccount, Signer signer, Clock clock) {
        this.client = outbound.open(new Limits(calls, callsPerAccount, DEADLINE, ANSWER_BYTES, 0));
        this.signer = signer;
        this.clock = clock;
    }

    Uni<Attempt> send(Webhook webhook, Message message) {
        Instant now = clock.instant();
        return client.post(
                        webhook.accountId(),
                        webhook.fields().url(),
                        signer.headers(webhook, message, now),
                        message.payload())
                .map(reply -> Attempt.answered(message, now, reply))
                .onFailure(NoAnswer.class)
                .recoverWithItem(failure -> new Attempt(message, now, null, failure.detail(), Duration.ZERO));
    }
}

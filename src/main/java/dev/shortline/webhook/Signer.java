package dev.shortline.webhook;

import dev.shortline.platform.Secrets;
import io.vertx.core.buffer.Buffer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Signs messages with the symmetric scheme of Standard Webhooks 1.0. */
@Singleton
final class Signer {
    private static final Duration OVERLAP = Duration.ofDays(1);

    private final Secrets secrets;

    Signer(Secrets secrets) {
        this.secrets = secrets;
    }

    String secret(Webhook webhook) {
        return "whsec_" + Base64.getEncoder().encodeToString(key(webhook, webhook.keyVersion()));
    }

    Map<String, String> headers(Webhook webhook, Message message, Instant now) {
        String id = "msg_" + message.id();
        boolean overlapping = webhook.keyChangedAt() != null
                && now.isBefore(webhook.keyChangedAt().plus(OVERLAP));
        String signatures = IntStream.of(webhook.keyVersion(), webhook.keyVersion() - 1)
                .limit(overlapping ? 2 : 1)
                .mapToObj(version -> signature(key(webhook, version), id, now.getEpochSecond(), message.payload()))
                .collect(Collectors.joining(" "));
        return Map.of(
                "Content-Type",
                "application/json",
                "webhook-id",
                id,
                "webhook-timestamp",
                Long.toString(now.getEpochSecond()),
                "webhook-signature",
                signatures);
    }

    static String signature(byte[] key, String id, long timestamp, Buffer payload) {
        byte[] signed =
                Buffer.buffer(id + "." + timestamp + ".").appendBuffer(payload).getBytes();
        return "v1," + Base64.getEncoder().encodeToString(Secrets.hmacSha256(key, signed));
    }

    private byte[] key(Webhook webhook, int version) {
        return secrets.derive("webhook " + webhook.id() + " " + version);
    }
}

package dev.shortline.webhook;

import dev.shortline.platform.Background;
import dev.shortline.platform.Room;
import dev.shortline.platform.outbound.Outbound;
import dev.shortline.platform.sql.Steps;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Sends what is due. Every replica runs one. A replica leases a webhook in MySQL for one wave of messages, so a
 * receiver gets no more than a wave at once, and a slow one holds a lane but no thread, connection or lock. If the
 * replica dies the lease runs out, and the wave is sent again.
 */
@Singleton
final class Dispatcher {
    private static final int LANES = 128;
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration LEASE = Courier.DEADLINE.multipliedBy(2);

    private final DeliveryQueue queue;
    private final Courier courier;
    private final Background background;
    private final WebhookSettings settings;
    private final Clock clock;
    private final Counter successes;
    private final Counter failures;
    private final Room lanes = new Room(LANES, 1);

    /** Whether some webhook found no lane. Those that have one then give it up after each wave. */
    private volatile boolean crowded;

    Dispatcher(
            DeliveryQueue queue,
            Outbound outbound,
            Signer signer,
            Background background,
            WebhookSettings settings,
            Clock clock,
            MeterRegistry metrics) {
        this.queue = queue;
        this.courier = new Courier(outbound, LANES * DeliveryQueue.WAVE, LANES * DeliveryQueue.WAVE, signer, clock);
        this.background = background;
        this.settings = settings;
        this.clock = clock;
        this.successes = metrics.counter("shortline.webhook.attempts", "outcome", "delivered");
        this.failures = metrics.counter("shortline.webhook.attempts", "outcome", "failed");
    }

    void start(@Observes StartupEvent event) {
        background.every("webhook-poll", POLL, () -> queue.ready(LANES).invoke(this::serveAll));
    }

    private void serveAll(List<Long> webhookIds) {
        crowded = lanes.taken() + webhookIds.size() > LANES;
        for (long id : webhookIds) {
            if (lanes.take(id, 1)) {
                background.once("webhook-delivery", () -> serve(id).eventually(() -> lanes.giveBack(id, 1)));
            }
        }
    }

    private Uni<Void> serve(long webhookId) {
        return Steps.whileMore(() -> {
            Instant until = clock.instant().plus(LEASE);
            return queue.lease(webhookId, until)
                    .chain(leased -> leased.isPresent()
                            ? sendWave(leased.get(), until)
                            : Uni.createFrom().item(false));
        });
    }

    /** Tells whether to go on with this webhook. */
    private Uni<Boolean> sendWave(Webhook webhook, Instant lease) {
        return queue.due(webhook)
                .onItem()
                .transformToMulti(Multi.createFrom()::iterable)
                .onItem()
                .transformToUniAndMerge(message -> courier.send(webhook, message))
                .invoke(attempt -> (attempt.succeeded() ? successes : failures).increment())
                .collect()
                .asList()
                .call(attempts -> queue.finish(new Wave(webhook, attempts, clock.instant(), settings.retries()), lease))
                .map(attempts -> !attempts.isEmpty() && !crowded);
    }
}

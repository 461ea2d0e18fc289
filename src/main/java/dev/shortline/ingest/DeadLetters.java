package dev.shortline.ingest;

import dev.shortline.ingest.Delivery.Refused;
import dev.shortline.platform.sql.Steps;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.logging.Log;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.kafka.Record;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Channel;

/** Sets corrupt records aside, unchanged, in a topic of their own. The key says where each came from and why. */
@Singleton
final class DeadLetters {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final MutinyEmitter<Record<String, byte[]>> topic;
    private final Counter buried;

    DeadLetters(@Channel("dead-letters") MutinyEmitter<Record<String, byte[]>> topic, MeterRegistry metrics) {
        this.topic = topic;
        this.buried = metrics.counter("shortline.ingest.dead.letters");
    }

    Uni<Void> bury(List<Refused> records) {
        return Steps.each(records, this::bury);
    }

    private Uni<Void> bury(Refused corrupt) {
        Log.errorf("%s. It goes to the dead letters.", corrupt.why());
        return topic.send(Record.of(corrupt.why(), corrupt.record().value()))
                .ifNoItem()
                .after(PATIENCE)
                .fail()
                .invoke(() -> buried.increment())
                .onFailure()
                .invoke(failure -> Log.errorf("Will try again to send a dead letter: %s", failure));
    }
}

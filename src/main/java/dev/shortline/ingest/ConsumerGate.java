package dev.shortline.ingest;

import dev.shortline.click.Topics;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.PublisherDecorator;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Message;

/**
 * Holds the consumers back until Kafka has answered, and for ever on a replica that has none. Left alone, a consumer
 * that starts while the broker's name does not resolve would end there and never try again.
 */
@Singleton
final class ConsumerGate implements PublisherDecorator {
    private static final int MAX_CONSUMERS = 8;
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(5);

    private final Topics topics;
    private final int consumers;

    ConsumerGate(Topics topics, IngestSettings settings) {
        this.topics = topics;
        this.consumers = settings.consumers();
        if (consumers < 0 || consumers > MAX_CONSUMERS) {
            throw new ConfigurationException("SHORTLINE_CONSUMERS must be from 0 to " + MAX_CONSUMERS);
        }
    }

    @Override
    public Multi<? extends Message<?>> decorate(
            Multi<? extends Message<?>> polls, List<String> channels, boolean isConnector) {
        // The channels of concurrent consumers have a number after the name.
        if (!isConnector || channels.stream().noneMatch(name -> name.startsWith(ClickConsumer.CHANNEL))) {
            return polls;
        }
        if (consumers == 0) {
            return Multi.createFrom().nothing();
        }
        return topics.whenMade()
                .onItem()
                .<Message<?>>transformToMulti(made -> polls)
                .onFailure()
                .retry()
                .withBackOff(RETRY_PAUSE, RETRY_PAUSE)
                .indefinitely();
    }
}

package dev.shortline.ingest;

import io.smallrye.reactive.messaging.ClientCustomizer;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.eclipse.microprofile.config.Config;

/** How much a consumer fetches and stores at once. A replica's consumers share one budget, as they share one heap. */
@Singleton
final class LotSize implements ClientCustomizer<Map<String, Object>> {
    /**
     * At most 47,000 clicks, which take some 25 MB on their way into MySQL. Much more would overflow the collector's
     * survivor space, and a backlog would then stop visits for a full collection every few seconds.
     */
    private static final int BUDGET = 2 << 20;

    private final int bytes;

    LotSize(IngestSettings settings) {
        bytes = BUDGET / Math.max(1, settings.consumers());
    }

    int bytes() {
        return bytes;
    }

    @Override
    public Map<String, Object> customize(String channel, Config channelConfig, Map<String, Object> client) {
        if (!channel.startsWith(ClickConsumer.CHANNEL)) {
            return client;
        }
        Map<String, Object> sized = new HashMap<>(client);
        sized.put(ConsumerConfig.FETCH_MIN_BYTES_CONFIG, bytes);
        sized.put(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, bytes);
        sized.put(ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, bytes);
        return sized;
    }
}

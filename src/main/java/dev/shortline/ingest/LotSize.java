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
     * At most 71,000 clicks. With 4 MB a lot overflows the collector's survivor space, so a backlog stops visits for a
     * full collection every few seconds. With 2 MB the consumer falls further behind clicks on many links.
     */
    private static final int BUDGET = 3 << 20;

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

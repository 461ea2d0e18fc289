package dev.shortline.webhook;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What a webhook can ask to hear of. A set of them is stored as their bits. */
@Schema(name = "WebhookEvent")
public enum EventType {
    CREATED(1),
    CHANGED(2),
    RECYCLED(4),
    USED_UP(8),
    BROKEN(16),
    RECOVERED(32),
    CLICKED(64);

    private final int bit;

    EventType(int bit) {
        this.bit = bit;
    }

    @JsonValue
    public String text() {
        return "link." + name().toLowerCase(Locale.ROOT);
    }

    int bit() {
        return bit;
    }

    static int bits(Collection<EventType> types) {
        return types.stream().distinct().mapToInt(EventType::bit).sum();
    }

    static List<EventType> of(int bits) {
        return Stream.of(values()).filter(type -> (bits & type.bit()) != 0).toList();
    }
}

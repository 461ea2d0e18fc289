package dev.shortline.platform.http;

import io.netty.channel.ChannelConfig;
import java.util.ArrayList;
import java.util.List;

/** Parts of requests that wait for their turn. While there are any, the connection reads no more. */
final class HeldParts {
    private final ChannelConfig connection;
    private final List<Object> parts = new ArrayList<>();

    /** Vert.x stops reading too, and only whoever stopped it may go on. */
    private boolean stoppedReading;

    HeldParts(ChannelConfig connection) {
        this.connection = connection;
    }

    boolean isEmpty() {
        return parts.isEmpty();
    }

    void add(Object part) {
        parts.add(part);
        stoppedReading |= connection.isAutoRead();
        connection.setAutoRead(false);
    }

    List<Object> takeAll() {
        List<Object> all = List.copyOf(parts);
        parts.clear();
        if (stoppedReading) {
            stoppedReading = false;
            connection.setAutoRead(true);
        }
        return all;
    }
}

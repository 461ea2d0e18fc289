package dev.shortline.platform.http;

import io.netty.channel.Channel;
import java.util.LinkedHashSet;
import java.util.Set;

/** Bounds the memory in half-sent request heads. The slowest client makes way, so a crowd of them shuts nobody out. */
final class UnfinishedHeads {
    static final int MOST = 1_000;

    private final Set<Channel> oldestFirst = new LinkedHashSet<>();

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a connection to close.
    synchronized void add(Channel connection) {
        oldestFirst.add(connection);
        if (oldestFirst.size() > MOST) {
            Channel slowest = oldestFirst.iterator().next();
            oldestFirst.remove(slowest);
            slowest.close();
        }
    }

    synchronized void remove(Channel connection) {
        oldestFirst.remove(connection);
    }
}

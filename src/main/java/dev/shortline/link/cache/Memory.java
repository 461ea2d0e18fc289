package dev.shortline.link.cache;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Values that Redis gave under one stamp, and that are good for as long as it shows that stamp. A full memory takes no
 * more: popular addresses come early, and no stamp lasts long.
 *
 * @param <T> a decoded entry
 */
final class Memory<T> {
    private static final int SHARE_OF_HEAP = 32;
    private static final int BYTES_PER_VALUE = 200;
    private static final int BYTES_PER_CHARACTER = 4;

    private final String stamp;
    private final Map<String, T> values = new ConcurrentHashMap<>();
    private final AtomicLong room = new AtomicLong(Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP);

    Memory(String stamp) {
        this.stamp = stamp;
    }

    boolean isOf(String otherStamp) {
        return stamp.equals(otherStamp);
    }

    Optional<T> recall(String address) {
        return Optional.ofNullable(values.get(address));
    }

    void keep(String address, String entry, T value) {
        long bytes = BYTES_PER_VALUE + (long) BYTES_PER_CHARACTER * (address.length() + entry.length());
        if (room.addAndGet(-bytes) >= 0) {
            values.put(address, value);
        }
    }
}

package dev.shortline.platform.redis;

import io.smallrye.mutiny.Uni;
import java.util.function.Supplier;

/** What Bloom filters need of the lock, which is built on this package. */
public interface Mutex {

    /** Runs the work under a mutex if nobody holds it, and tells whether it did. */
    Uni<Boolean> ifFree(String key, Supplier<Uni<Void>> work);
}

package dev.shortline.platform;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.enterprise.event.Observes;

/**
 * Stops Quarkus from wrapping every Mutiny step to carry thread-local state along. Ours lives in the Vert.x context, so
 * the wrappers would only cost time.
 */
final class PlainMutiny {
    private PlainMutiny() {}

    static void start(@Observes StartupEvent event) {
        Infrastructure.clearInterceptors();
    }
}

package dev.shortline.visitor;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Locates addresses in the operator's databases. A look-up takes microseconds, so an event loop may make one. */
@Startup
@Singleton
public final class Places {
    private static final int CACHED_ADDRESSES = 100_000;

    private final List<PlaceDatabase> databases;
    private final Counter failures;
    private final Cache<Address, Place> known = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(CACHED_ADDRESSES)
            .build();

    @Inject
    Places(VisitorSettings settings, MeterRegistry metrics) {
        this(settings.geoipDatabase().orElse(List.of()), metrics);
    }

    Places(List<Path> files, MeterRegistry metrics) {
        databases = files.stream().map(PlaceDatabase::new).toList();
        failures = metrics.counter("shortline.places.failures");
    }

    public Place of(Address address) {
        return databases.isEmpty() ? Place.UNKNOWN : known.get(address, this::find);
    }

    private Place find(Address address) {
        Place place = Place.UNKNOWN;
        for (PlaceDatabase database : databases) {
            try {
                place = place.or(database.find(address));
            } catch (IOException | RuntimeException damagedEntry) {
                // A click without a place is better than a click that cannot be stored.
                failures.increment();
            }
        }
        return place;
    }
}

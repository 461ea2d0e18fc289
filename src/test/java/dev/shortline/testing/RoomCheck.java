package dev.shortline.testing;

import static dev.shortline.testing.Waits.patiently;

import dev.shortline.platform.http.Admission;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.Arc;
import io.quarkus.test.junit.callback.QuarkusTestAfterEachCallback;
import io.quarkus.test.junit.callback.QuarkusTestMethodContext;

/** Fails any in-process test whose requests keep their places. Such a leak shows otherwise only once none is left. */
public final class RoomCheck implements QuarkusTestAfterEachCallback {
    /** So that a leak fails only the test that caused it. */
    private double leaked;

    @Override
    public void afterEach(QuarkusTestMethodContext test) {
        // It registers the gauge, and does not exist before the first request.
        Arc.container().instance(Admission.class).get();
        Gauge active = Arc.container()
                .instance(MeterRegistry.class)
                .get()
                .get("shortline.api.active")
                .gauge();
        try {
            patiently("all room to be given back").until(() -> active.value() <= leaked);
        } finally {
            leaked = active.value();
        }
    }
}

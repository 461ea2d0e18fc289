package dev.shortline.account;

import dev.shortline.platform.http.Problem;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The time zones that an account may have. */
final class Zones {
    static final String DEFAULT = "UTC";

    private Zones() {}

    static String known(@Nullable String name) {
        if (name != null && !ZoneId.getAvailableZoneIds().contains(name)) {
            throw Problem.invalid("timeZone", "This must be an IANA time zone, such as Europe/Berlin.");
        }
        return name == null ? DEFAULT : name;
    }
}

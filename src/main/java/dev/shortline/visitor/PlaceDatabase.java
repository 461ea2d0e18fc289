package dev.shortline.visitor;

import com.maxmind.db.CHMCache;
import com.maxmind.db.Metadata;
import com.maxmind.db.Reader;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.quarkus.runtime.configuration.ConfigurationException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One memory-mapped MaxMind DB file, with flat fields as in ip-location-db or nested ones as in GeoLite2. */
@RegisterForReflection(targets = Metadata.class)
final class PlaceDatabase {
    private final Reader reader;

    PlaceDatabase(Path file) {
        try {
            reader = new Reader(file.toFile(), new CHMCache(1024));
        } catch (IOException | RuntimeException e) {
            throw new ConfigurationException(
                    "SHORTLINE_GEOIP_DATABASE: cannot read " + file + " as a MaxMind DB file: " + e.getMessage(), e);
        }
    }

    Place find(Address address) throws IOException {
        // The reader would take the first 32 bits of an IPv6 address for an IPv4 one.
        if (!address.isIpv4() && reader.getMetadata().ipVersion() == 4) {
            return Place.UNKNOWN;
        }
        Map<?, ?> entry = reader.get(address.toInetAddress(), Map.class);
        if (entry == null) {
            return Place.UNKNOWN;
        }
        return new Place(
                field(entry, "country_code", "country", "iso_code"),
                field(entry, "state1", "subdivisions", "names", "en"),
                field(entry, "city", "city", "names", "en"),
                field(entry, "autonomous_system_organization", "traits", "autonomous_system_organization"));
    }

    /** Interned, because many cached addresses share few names. */
    private static String field(Map<?, ?> entry, String flat, String... nested) {
        return Traits.value(entry.get(flat) instanceof String text ? text : textAt(entry, nested))
                .intern();
    }

    /** Of a list, such as the subdivisions from largest to smallest, it takes the first. */
    private static @Nullable String textAt(Map<?, ?> entry, String... path) {
        Object node = entry;
        for (String key : path) {
            if (node instanceof List<?> list && !list.isEmpty()) {
                node = list.getFirst();
            }
            node = node instanceof Map<?, ?> map ? map.get(key) : null;
        }
        return node instanceof String text ? text : null;
    }
}

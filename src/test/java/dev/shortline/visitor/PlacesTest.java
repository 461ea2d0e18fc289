package dev.shortline.visitor;

import static dev.shortline.visitor.Traits.UNKNOWN;
import static dev.shortline.visitor.TrustedProxiesTest.address;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlacesTest {
    private static final Address V4 = address("203.0.113.9");
    private static final Address V6 = address("2001:db8::1");
    private static final Map<String, String> FLAT =
            Map.of("country_code", "DE", "state1", "Bavaria", "city", "München");
    private static final Place MUNICH = new Place("DE", "Bavaria", "München", UNKNOWN);

    @TempDir
    Path directory;

    @Test
    void flatFilesForEachFamilyWorkTogether() throws IOException {
        Places places = places(
                file(new MmdbWriter(4).add("203.0.113.0", 24, FLAT)),
                file(new MmdbWriter(6).add("2001:db8::", 32, Map.of("country_code", "JP", "city", ""))));

        assertThat(places.of(V4)).isEqualTo(MUNICH);
        assertThat(places.of(V6)).isEqualTo(new Place("JP", UNKNOWN, UNKNOWN, UNKNOWN));
        assertThat(places.of(address("203.0.114.1"))).isEqualTo(Place.UNKNOWN);
        assertThat(places.of(address("cb00:7109::")))
                .as("IPv6 with the first bits of 203.0.113.9")
                .isEqualTo(Place.UNKNOWN);
    }

    @Test
    void aNestedFileServesBothFamilies() throws IOException {
        Map<String, Object> nested = Map.of(
                "country", Map.of("iso_code", "DE", "names", Map.of("en", "Germany")),
                "subdivisions", List.of(named("Bavaria"), named("Upper Bavaria")),
                "city", named("München"));

        Places places =
                places(file(new MmdbWriter(6).add("203.0.113.0", 24, nested).add("2001:db8::", 32, nested)));

        assertThat(List.of(places.of(V4), places.of(V6))).containsOnly(MUNICH);
    }

    @Test
    void laterFilesFillTheGapsWithoutMixingCountries() throws IOException {
        Path city = around(FLAT);
        Path network = around(Map.of("autonomous_system_number", 64496, "autonomous_system_organization", "Example"));

        assertThat(places(network, around(Map.of("country_code", "DE")), city).of(V4))
                .isEqualTo(new Place("DE", "Bavaria", "München", "Example"));
        assertThat(places(around(Map.of("country_code", "FR")), city).of(V4))
                .isEqualTo(new Place("FR", UNKNOWN, UNKNOWN, UNKNOWN));
    }

    @Test
    void withoutADatabaseAllIsUnknown() {
        assertThat(places().of(V4)).isEqualTo(Place.UNKNOWN);
    }

    @Test
    void aFileThatIsNoDatabaseStopsTheStartAndIsNamed() throws IOException {
        Path text = Files.writeString(directory.resolve("cities.csv"), "203.0.113.0,DE");

        for (Path file : List.of(text, directory.resolve("missing.mmdb"))) {
            assertThatThrownBy(() -> places(file)).hasMessageContainingAll("SHORTLINE_GEOIP_DATABASE", file.toString());
        }
    }

    private static Map<String, Object> named(String name) {
        return Map.of("names", Map.of("en", name));
    }

    private Path around(Map<String, ?> entry) throws IOException {
        return file(new MmdbWriter(6).add("203.0.113.0", 24, entry));
    }

    private Path file(MmdbWriter database) throws IOException {
        return database.writeTo(Files.createTempFile(directory, "places", ".mmdb"));
    }

    private static Places places(Path... files) {
        return new Places(List.of(files), new SimpleMeterRegistry());
    }
}

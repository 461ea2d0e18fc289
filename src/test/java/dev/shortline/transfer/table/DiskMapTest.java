package dev.shortline.transfer.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiskMapTest {
    @Test
    void agreesWithAHashMapFarBeyondItsCache() throws IOException {
        Random random = new Random(1);
        Map<String, Long> expected = new HashMap<>();
        try (DiskMap map = new DiskMap(50_000, new DiskSpace(1 << 30).open())) {
            for (long step = 1; step <= 150_000; step++) {
                String key = "key" + random.nextInt(100_000);
                assertThat(map.get(key)).isEqualTo(expected.getOrDefault(key, DiskMap.ABSENT));
                map.put(key, step);
                expected.put(key, step);
            }
        }
    }

    @Test
    void reservesItsDiskAndClaimsMoreForUnexpectedKeys() throws IOException {
        DiskSpace space = new DiskSpace(4 << 20);
        try (DiskMap map = new DiskMap(100_000, space.open());
                DiskMap other = new DiskMap(100_000, space.open())) {
            map.reserve();

            assertThatThrownBy(other::reserve).hasMessageContaining("busy with other imports");
            assertThatThrownBy(() -> IntStream.range(0, 200_000).forEach(key -> map.put("key" + key, 1)))
                    .hasMessageContaining("SHORTLINE_IMPORT_SPACE");
        }
    }
}

package dev.shortline.transfer.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DiskMapTest {
    @Test
    void agreesWithAHashMapFarBeyondItsCache() throws IOException {
        Random random = new Random(1);
        Map<String, Long> expected = new HashMap<>();
        try (DiskMap map = new DiskMap(50_000)) {
            for (long step = 1; step <= 150_000; step++) {
                String key = "key" + random.nextInt(100_000);
                assertThat(map.get(key)).isEqualTo(expected.getOrDefault(key, DiskMap.ABSENT));
                map.put(key, step);
                expected.put(key, step);
            }
        }
    }
}

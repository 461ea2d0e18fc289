package dev.shortline.platform.redis;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BloomFilterTest {
    @Inject
    RedisCalls redis;

    @Test
    void replicasThatDifferInSizeShareTheLargerFilter() {
        BloomFilter small = new BloomFilter(redis, "resized", 10_000);
        BloomFilter large = new BloomFilter(redis, "resized", 100_000);
        String before = done(small.state()).generation();
        String after = done(large.state()).generation();

        done(small.add(List.of("old")));
        done(large.add(List.of("new")));
        done(large.complete(after));

        assertThat(after).isNotEqualTo(before);
        for (BloomFilter filter : List.of(small, large)) {
            assertThat(done(filter.state()).generation()).isEqualTo(after);
            assertThat(List.of("old", "new", "other"))
                    .map(member -> done(filter.mayHold(member)))
                    .containsExactly(true, true, false);
        }
    }

    private static <T> T done(Uni<T> work) {
        return work.await().atMost(Duration.ofSeconds(30));
    }
}

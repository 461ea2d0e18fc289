package dev.shortline.group;

import static dev.shortline.testing.Waits.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.platform.redis.RedisCalls;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GroupLocksTest {
    private static final List<Long> GROUPS = List.of(1L, 2L);

    private final List<String> served = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> firstMayEnd = new CompletableFuture<>();

    @Inject
    GroupLocks locks;

    @Inject
    RedisCalls redis;

    @AfterEach
    void leaveNoKeyHeld() {
        firstMayEnd.complete(null);
    }

    @Test
    void aCrowdOfWritersKeepsNoReaderWaitingForAllOfThem() {
        List<CompletableFuture<?>> all = new ArrayList<>();
        all.add(locks.writing(
                        GROUPS,
                        () -> serve("writer").call(() -> Uni.createFrom().completionStage(firstMayEnd)))
                .subscribeAsCompletionStage());
        patiently("the first writer").until(() -> !served.isEmpty());
        for (int i = 0; i < 50; i++) {
            List<Long> groups = i % 2 == 0 ? GROUPS : GROUPS.reversed();
            all.add(locks.writing(groups, () -> serve("writer")).subscribeAsCompletionStage());
        }
        all.add(locks.reading(GROUPS, () -> serve("reader")).subscribeAsCompletionStage());
        Request tickets = Request.cmd(Command.HLEN, redis.key("lock:groups:2"));
        patiently("the reader's ticket")
                .until(() -> redis.send(tickets).await().indefinitely().toInteger() > 1);

        firstMayEnd.complete(null);
        all.forEach(CompletableFuture::join);

        assertThat(served).hasSize(52);
        assertThat(served.indexOf("reader")).isBetween(1, 25);
    }

    private Uni<Boolean> serve(String who) {
        return Uni.createFrom().item(() -> served.add(who));
    }
}

package dev.shortline.platform.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private static final Claim CLAIM = Claim.mutex("key").withPatience(Duration.ofSeconds(30));

    @AutoClose
    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));

    private final Counter timeouts = new SimpleMeterRegistry().counter("timeouts");
    private final Turns turns = new Turns(vertx, timeouts);
    private final CompletableFuture<Integer> firstMayEnd = new CompletableFuture<>();

    @Test
    void aLongLineOfWorkThatEndsAtOnceIsServedInFull() {
        var _ = start(CLAIM, Uni.createFrom().completionStage(firstMayEnd));
        List<CompletableFuture<Integer>> line = IntStream.range(0, 2_000)
                .mapToObj(i -> start(CLAIM, Uni.createFrom().item(i)))
                .toList();

        firstMayEnd.complete(0);

        assertThat(line).map(CompletableFuture::join).hasSize(2_000).isSorted();
    }

    @Test
    void oneWhoRunsOutOfPatienceIsCountedAndBlocksNobody() {
        var _ = start(CLAIM, Uni.createFrom().completionStage(firstMayEnd));
        var impatient = start(
                CLAIM.withPatience(Duration.ofMillis(20)), Uni.createFrom().item(1));
        var patient = start(CLAIM, Uni.createFrom().item(2));

        assertThatThrownBy(impatient::join).hasCauseInstanceOf(LockTimeout.class);
        assertThat(timeouts.count()).isOne();
        firstMayEnd.complete(0);
        assertThat(patient.join()).isEqualTo(2);
    }

    @Test
    void aClaimMayHaveAKeyForEveryGroup() {
        Claim wide =
                Claim.write(IntStream.range(0, 127).mapToObj(Integer::toString).toList());

        assertThat(start(wide, Uni.createFrom().item(1)).join()).isOne();
    }

    private CompletableFuture<Integer> start(Claim claim, Uni<Integer> work) {
        return turns.take(claim, work).subscribeAsCompletionStage();
    }
}

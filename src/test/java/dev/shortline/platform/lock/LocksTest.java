package dev.shortline.platform.lock;

import static dev.shortline.testing.Waits.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortline.platform.Futures;
import dev.shortline.platform.lock.Claim.Mode;
import dev.shortline.platform.lock.Lease.Release;
import dev.shortline.platform.redis.RedisCalls;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.Cancellable;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class LocksTest {
    private static final Duration LONG = Duration.ofSeconds(30);
    private static final Duration UNDER_A_SECOND = Duration.ofMillis(900);

    private final String key = UUID.randomUUID().toString();
    private final Claim write = Claim.mutex(key).withLease(LONG.multipliedBy(2)).withPatience(LONG);
    private final Claim read =
            Claim.read(List.of(key)).withLease(LONG.multipliedBy(2)).withPatience(LONG);

    @Inject
    Locks locks;

    @Inject
    RedisCalls redis;

    @Inject
    Redis client;

    @Inject
    Vertx vertx;

    @Test
    void aMutexHasOneHolderAtATime() {
        Lease first = get(locks.acquire(write));
        assertThat(get(locks.tryAcquire(write))).isEmpty();
        assertThat(get(locks.ifFree(key, () -> Uni.createFrom().failure(new AssertionError("ran")))))
                .isFalse();
        assertThat(tickets()).isOne();

        assertThat(get(first.release())).isEqualTo(Release.RELEASED);
        assertThat(get(locks.ifFree(key, () -> Uni.createFrom().voidItem()))).isTrue();
        assertThat(tickets()).isZero();
    }

    @Test
    void readersHoldTogetherAndKeepAWriterOut() {
        Lease one = get(locks.acquire(read));
        Lease other = get(locks.tryAcquire(read)).orElseThrow();
        assertThat(get(locks.tryAcquire(write))).isEmpty();
        assertThat(List.of(get(one.release()), get(other.release()))).containsOnly(Release.RELEASED);
    }

    @Test
    void releasingAgainIsNotHeldAndLeavesTheNextHolderAlone() {
        Lease first = get(locks.acquire(write));
        get(first.release());
        Lease second = get(locks.acquire(write));

        assertThat(get(first.release())).isEqualTo(Release.NOT_HELD);
        assertThat(get(first.isHeld())).isFalse();
        assertThat(get(second.isHeld())).isTrue();
        get(second.release());
    }

    @Test
    void aWaiterTimesOutAndLeavesTheQueue() {
        Lease holder = get(locks.acquire(write));
        Claim impatient = write.withPatience(Duration.ofMillis(50)).withBackoff(Backoff.fixed(Duration.ofMillis(10)));

        assertThatThrownBy(() -> get(locks.acquire(impatient))).isInstanceOf(LockTimeout.class);
        assertThat(tickets()).isOne();
        get(holder.release());
    }

    @Test
    void workMayOutlastAShortLease() {
        Duration term = Duration.ofSeconds(3);
        Lease lease = get(locks.acquire(write.withLease(term)));
        patiently("the lease to be renewed")
                .during(term.plusSeconds(1))
                .until(() -> get(locks.tryAcquire(write)).isEmpty());
        assertThat(get(lease.release())).isEqualTo(Release.RELEASED);
    }

    @Test
    void aDeletedKeyIsReportedAsLostAndItsOldHolderCannotDisturbTheNew() {
        Lease old = get(locks.acquire(write.withLease(UNDER_A_SECOND)));
        send(Command.DEL, queue());
        Lease next = get(locks.acquire(write));

        get(old.whenLost());
        assertThat(get(old.isHeld())).isFalse();
        assertThat(get(old.release())).isEqualTo(Release.LOST);
        assertThat(get(next.release())).isEqualTo(Release.RELEASED);
    }

    @Test
    void aLossIsReportedAtReleaseEvenBeforeTheWatchdogSeesIt() {
        Lease lease = get(locks.acquire(write));
        send(Command.DEL, queue());
        assertThat(get(lease.release())).isEqualTo(Release.LOST);
    }

    @Test
    void aHolderThatCannotReachRedisLearnsOfItsLoss() {
        Lease lease = get(locks.acquire(write.withLease(Duration.ofMillis(150))));
        send(Command.CLIENT, "PAUSE", LONG.toMillis(), "WRITE");
        try {
            get(lease.whenLost());
        } finally {
            send(Command.CLIENT, "UNPAUSE");
        }
        assertThat(get(lease.release())).isEqualTo(Release.LOST);
        await().until(() -> !redis.isDown());
    }

    @Test
    void aDeadHolderAndADeadWaiterDropOut() {
        Claim brief = write.withLease(Duration.ofMillis(200));
        assertThat(get(new Ticket(redis, brief).join()).holding()).isTrue();
        get(new Ticket(redis, brief).join());

        assertThat(get(locks.holding(write, Lease::isHeld))).isTrue();
        assertThat(tickets()).isZero();
    }

    @Test
    void aWaiterThatRedisForgotJoinsAgain() {
        Lease holder = get(locks.acquire(write));
        CompletableFuture<Boolean> waiter = enqueue(locks.holding(write, Lease::isHeld));
        send(Command.DEL, queue());

        assertThat(waiter).succeedsWithin(LONG).isEqualTo(true);
        get(holder.release());
    }

    @Test
    void aCancelledWaiterLeavesTheQueue() {
        Lease holder = get(locks.acquire(write));
        Cancellable waiter = locks.acquire(write).subscribe().with(lease -> {});
        await().until(() -> tickets() == 2);

        waiter.cancel();
        await().until(() -> tickets() == 1);
        get(holder.release());
    }

    @Test
    void workThatFailsOrIsCancelledReleasesTheLock() {
        assertThatThrownBy(
                        () -> get(locks.holding(write, lease -> Uni.createFrom().failure(new ArithmeticException()))))
                .isInstanceOf(ArithmeticException.class);
        assertThat(tickets()).isZero();

        CompletableFuture<Lease> began = new CompletableFuture<>();
        Cancellable work = locks.holding(write, lease -> Uni.createFrom().<Void>emitter(never -> began.complete(lease)))
                .subscribe()
                .with(done -> {});
        assertThat(began).succeedsWithin(LONG);
        work.cancel();
        await().until(() -> tickets() == 0);
    }

    @Test
    void aWriterGetsItsTurnUnderReadersThatAlwaysOverlap() {
        List<String> order = new CopyOnWriteArrayList<>();
        Lease earlyReader = get(locks.acquire(read));
        var writer = enqueue(locks.holding(write, lease -> Uni.createFrom().item(order.add("writer"))));
        var lateReader = enqueue(locks.holding(read, lease -> Uni.createFrom().item(order.add("late reader"))));
        assertThat(get(locks.tryAcquire(read))).isEmpty();

        get(earlyReader.release());
        assertThat(CompletableFuture.allOf(writer, lateReader)).succeedsWithin(LONG);
        assertThat(order).containsExactly("writer", "late reader");
    }

    @Test
    void workResumesOnTheContextThatWaited() {
        Lease holder = get(locks.acquire(write));
        Context caller = vertx.getOrCreateContext();
        var resumedOn = enqueue(locks.holding(write, lease -> Uni.createFrom().item(Vertx.currentContext()))
                .runSubscriptionOn(task -> caller.runOnContext(ignored -> task.run())));
        get(holder.release());
        assertThat(resumedOn).succeedsWithin(LONG).isSameAs(caller);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void randomClaimsOverSharedKeysAllFinishAndNeverConflict(long seed) {
        Random random = new Random(seed);
        List<Claim> inside = new ArrayList<>();
        List<Uni<Void>> workers = IntStream.range(0, 30)
                .mapToObj(i -> occupy(randomClaim(random), 1 + random.nextInt(4), inside))
                .toList();

        assertThat(get(Uni.join().all(workers).andCollectFailures())).hasSize(30);
        assertThat(send(Command.KEYS, queue() + "*").size()).isZero();
    }

    private Claim randomClaim(Random random) {
        List<String> keys =
                random.ints(1 + random.nextInt(3), 0, 5).mapToObj(n -> key + n).toList();
        Claim claim = random.nextInt(3) == 0 ? Claim.write(keys) : Claim.read(keys);
        return claim.withLease(LONG).withPatience(LONG);
    }

    private Uni<Void> occupy(Claim claim, long millis, List<Claim> inside) {
        return locks.holding(claim, lease -> {
            synchronized (inside) {
                assertThat(inside).noneMatch(other -> conflict(claim, other));
                inside.add(claim);
            }
            return Futures.uni(() -> vertx.timer(millis)).invoke(() -> {
                synchronized (inside) {
                    inside.remove(claim);
                }
            });
        });
    }

    private static boolean conflict(Claim one, Claim other) {
        return (one.mode() == Mode.WRITE || other.mode() == Mode.WRITE)
                && !Collections.disjoint(one.keys(), other.keys());
    }

    /** Starts the attempt, and returns once its ticket is in the queue. */
    private <T> CompletableFuture<T> enqueue(Uni<T> attempt) {
        int before = tickets();
        CompletableFuture<T> outcome = attempt.subscribeAsCompletionStage();
        await().until(() -> tickets() == before + 1);
        return outcome;
    }

    private int tickets() {
        return send(Command.HLEN, queue()).toInteger();
    }

    private String queue() {
        return redis.key("lock:" + key);
    }

    private Response send(Command command, Object... arguments) {
        return get(Futures.uni(() -> client.send(Request.cmd(command, arguments))));
    }

    private static <T> T get(Uni<T> uni) {
        return uni.await().atMost(LONG);
    }
}

package dev.shortline.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortline.platform.Coalescer.Limits;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CoalescerTest {
    private record Call(List<Integer> requests, Promise<List<Integer>> answers) {
        void answerWithDoubles() {
            answers.complete(requests.stream().map(n -> n * 2).toList());
        }
    }

    @AutoClose
    private final Vertx vertx = Vertx.vertx();

    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final Coalescer<Integer, Integer> coalescer = coalescer(Limits.of(3));

    @Test
    void requestsThatArriveDuringACallShareTheNext() {
        coalescer.submit(1);
        Call first = call(0);
        List<Future<Integer>> later =
                IntStream.of(2, 3, 4, 5).mapToObj(coalescer::submit).toList();

        first.answerWithDoubles();
        call(1).answerWithDoubles();
        call(2).answerWithDoubles();

        await().until(() -> later.stream().allMatch(Future::isComplete));
        assertThat(calls).map(Call::requests).containsExactly(List.of(1), List.of(2, 3, 4), List.of(5));
        assertThat(later).map(Future::result).containsExactly(4, 6, 8, 10);
    }

    @Test
    void aFailedCallFailsOnlyItsOwnRequests() {
        Future<Integer> doomed = coalescer.submit(1);
        Call first = call(0);
        Future<Integer> next = coalescer.submit(2);

        first.answers().fail(new IllegalStateException("broken"));
        call(1).answerWithDoubles();

        await().until(next::isComplete);
        assertThat(doomed.cause()).hasMessage("broken");
        assertThat(next.result()).isEqualTo(4);
    }

    @Test
    void tooManyWaitersAreRefusedAtOnce() {
        coalescer.submit(0);
        call(0);

        List<Future<Integer>> waiting =
                IntStream.range(0, 61).mapToObj(coalescer::submit).toList();

        assertThat(waiting.subList(0, 60)).noneMatch(Future::isComplete);
        assertThat(waiting.get(60).cause()).isInstanceOf(Unavailable.class);
    }

    @Test
    void severalCallsRunSideBySideUpToTheirLimit() {
        Coalescer<Integer, Integer> wide = coalescer(Limits.of(1).withCalls(2));
        List<Future<Integer>> answers =
                IntStream.of(1, 2, 3).mapToObj(wide::submit).toList();

        Call second = call(1);
        await().during(Duration.ofMillis(100)).until(() -> calls.size() == 2);
        second.answerWithDoubles();
        call(2).answerWithDoubles();

        await().until(answers.get(2)::isComplete);
        assertThat(answers).map(Future::result).containsExactly(null, 4, 6);
    }

    @Test
    void anEvenCoalescerSharesACrowdBetweenTwoCalls() {
        Coalescer<Integer, Integer> even = coalescer(Limits.of(100).evenly());
        even.submit(0);
        Call first = call(0);
        IntStream.range(0, 59).forEach(even::submit);

        first.answerWithDoubles();
        call(1).answerWithDoubles();
        call(2).answerWithDoubles();

        assertThat(calls).map(call -> call.requests().size()).containsExactly(1, 30, 29);
    }

    private Coalescer<Integer, Integer> coalescer(Limits limits) {
        return Coalescer.ofFutures(vertx, limits, requests -> {
            Call call = new Call(requests, Promise.promise());
            calls.add(call);
            return call.answers().future();
        });
    }

    private Call call(int index) {
        await().until(() -> calls.size() > index);
        return calls.get(index);
    }
}

package dev.shortline.platform.lock;

import dev.shortline.platform.Futures;
import dev.shortline.platform.redis.RedisCalls;
import dev.shortline.platform.redis.Script;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import java.util.List;
import java.util.UUID;

/** One request's place in the queues of its keys. Its random id is what lets only its owner renew or release it. */
final class Ticket {
    private static final Script QUEUES = Script.of(Ticket.class, "queues.lua");

    enum Standing {
        HOLDING,
        WAITING,
        /** In no queue: it expired, or Redis forgot it. */
        GONE
    }

    /** The lease runs from when Redis answered, so it lasts at least its length from when Redis was asked. */
    record Answer(Standing standing, long askedAtNanos) {
        boolean holding() {
            return standing == Standing.HOLDING;
        }
    }

    private final String id = UUID.randomUUID().toString();
    private final RedisCalls redis;
    private final Claim claim;
    private final List<String> queues;
    private volatile Future<?> arrival = Future.succeededFuture();

    Ticket(RedisCalls redis, Claim claim) {
        this.redis = redis;
        this.claim = claim;
        this.queues = claim.keys().stream().map(key -> redis.key("lock:" + key)).toList();
    }

    /** Goes to the end of every queue. */
    Uni<Answer> join() {
        return Futures.uni(() -> arrive("join"));
    }

    /** Joins only if that means holding. */
    Uni<Answer> joinIfFree() {
        return Futures.uni(() -> arrive("try"));
    }

    /** Keeps its places for another lease. */
    Future<Answer> renew() {
        return send("renew");
    }

    /** Gives the standing that it had. Calls can overtake each other, so this first waits for a join in flight. */
    Future<Answer> leave() {
        return arrival.transform(arrived -> send("leave"));
    }

    private Future<Answer> arrive(String action) {
        Future<Answer> answer = send(action);
        arrival = answer;
        return answer;
    }

    private Future<Answer> send(String action) {
        long now = System.nanoTime();
        return redis.start(
                        QUEUES,
                        queues,
                        List.of(action, id, claim.mode(), claim.lease().toMillis()))
                .map(reply -> new Answer(Standing.valueOf(reply.toString()), now));
    }
}

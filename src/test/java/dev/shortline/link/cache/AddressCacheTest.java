package dev.shortline.link.cache;

import static dev.shortline.testing.Browser.visit;
import static dev.shortline.testing.Waits.patiently;
import static dev.shortline.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.shortline.platform.Futures;
import dev.shortline.platform.Reading;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.redis.RedisCalls;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.testing.Api;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AddressCacheTest {
    private static final String OLD = "https://example.com/old";
    private static final String NEW = "https://example.com/new";

    @Inject
    AddressCache cache;

    @Inject
    CacheOutbox outbox;

    @Inject
    RedisCalls redis;

    @Inject
    Redis otherReplica;

    @Inject
    Sql sql;

    @Inject
    MeterRegistry metrics;

    @Inject
    Vertx vertx;

    private String code;
    private String address;

    @BeforeEach
    void createLink() {
        awaitCompleteFilter();
        code = Api.admin().post("/links", Map.of("url", OLD)).path("code");
        address = "/" + code;
    }

    @Test
    void aNewLinkIsServedWithoutAskingMysql() {
        assertThat(loadsDuring(() -> visit(code).then().statusCode(302))).isZero();
    }

    @Test
    void theFilterAnswersForUnknownCodes() {
        assertThat(loadsDuring(() -> IntStream.range(0, 50)
                        .forEach(i -> visit("unknown" + i).then().statusCode(404))))
                .isZero();
    }

    @Test
    void aThousandRequestsForOneUncachedCodeCauseOneLoad() {
        assertOneLoadServesAThousand(address, 302);
    }

    @Test
    void aThousandRequestsForAnAbsentCodeThatTheFilterMayHoldCauseOneLoad() {
        done(cache.publish(List.of("/ghost"), Map.of()));

        assertOneLoadServesAThousand("/ghost", 404);

        Api.admin().create("/links", Map.of("url", NEW, "code", "ghost"));
        visit("ghost").then().header("Location", NEW);
    }

    @Test
    void aSlowReaderCannotPutBackWhatAChangeHasReplaced() {
        done(redis.send(Request.cmd(Command.DEL, redis.key("at:" + address))));
        Glance.MustLoad slow = (Glance.MustLoad)
                done(Futures.uni(() -> cache.look(List.of(address)))).glances().getFirst();

        done(outbox.deliver(commitNewDestination()));
        done(cache.fill(List.of(new AddressCache.Fill(address, slow.token(), "302.1 " + OLD))));

        visit(code).then().header("Location", NEW);
    }

    @Test
    void aSlowCreationCannotPutBackWhatAChangeHasReplaced() {
        done(sql.run("INSERT INTO addresses SELECT '/unpublished', owner_id, id FROM links WHERE code = ?", code));
        commitNewDestination();
        done(outbox.announce(List.of("/unpublished")));

        done(cache.publish(List.of("/unpublished"), Map.of("/unpublished", "302.1 " + OLD)));

        visit("unpublished").then().header("Location", NEW);
    }

    @Test
    void aSlowCreationIsNotBelievedByAFilterThatHasForgottenTheChange() {
        done(outbox.deliver(commitNewDestination()));
        done(redis.send(Request.cmd(Command.DEL, redis.key("filter:addresses"))));

        done(cache.publish(List.of(address), Map.of(address, "302.1 " + OLD)));

        visit(code).then().header("Location", NEW);
    }

    @Test
    void aVisitedLinkIsRememberedUntilAChangeIsDelivered() {
        await().untilAsserted(() -> {
            visit(code);
            done(redis.send(Request.cmd(Command.DEL, redis.key("at:" + address))));
            assertThat(loadsDuring(() -> visit(code))).isZero();
        });

        done(outbox.deliver(commitNewDestination()));

        visit(code).then().header("Location", NEW);
    }

    @Test
    void nothingIsRememberedIntoAnotherGeneration() {
        visit(code).then().header("Location", OLD);
        done(sql.run("UPDATE links SET url = ? WHERE code = ?", NEW, code));

        done(redis.send(Request.cmd(Command.DEL, redis.key("filter:addresses"))));
        pause(AddressCache.STAMP_BELIEVED);

        visit(code).then().header("Location", NEW);
    }

    /** The look-ups follow each other far more closely than visits over a socket could. */
    @Test
    void aChangeIsDeliveredOnlyOnceNoStampFromBeforeItIsBelieved() {
        Map<String, String> source = new ConcurrentHashMap<>(Map.of(address, "version 0"));
        done(outbox.announce(List.of(address)));
        var replica = new ReadThrough<>(
                text -> text, _ -> Uni.createFrom().item(Map.copyOf(source)), () -> false, cache, vertx, metrics);
        Supplier<String> find =
                () -> done(Futures.uni(() -> replica.find(address))).orElseThrow();

        for (int version = 1; version <= 50; version++) {
            // The first fills Redis's entry, and the second remembers it.
            assertThat(List.of(find.get(), find.get())).containsOnly("version " + (version - 1));
            source.put(address, "version " + version);

            done(outbox.announce(List.of(address)));

            assertThat(find.get()).isEqualTo("version " + version);
        }
    }

    /** A filter of the wrong type fails every script. Only many tries show that none was slow by chance. */
    @Test
    void aDeliveryThatFailsOutlastsTheStampToo() {
        done(redis.send(Request.cmd(Command.LPUSH, redis.key("list"), "")));
        done(redis.send(Request.cmd(Command.RENAME, redis.key("list"), redis.key("filter:addresses"))));
        try {
            for (int tries = 0; tries < 50; tries++) {
                Reading<String> before = Reading.start(address);

                Throwable failure = catchThrowable(() -> done(cache.publish(List.of(address), Map.of())));

                assertThat(before.isOlderThan(AddressCache.STAMP_BELIEVED)).isTrue();
                assertThat(failure).isNotNull();
            }
        } finally {
            done(Futures.uni(() -> otherReplica.send(Request.cmd(Command.DEL, redis.key("filter:addresses")))));
            await().until(() -> !redis.isDown());
        }
    }

    @Test
    void aNewLinkLeavesTheStampAlone() {
        await().untilAsserted(() -> {
            String before = stamp();
            Api.admin().create("/links", Map.of("url", NEW));
            assertThat(stamp()).isEqualTo(before);
        });
    }

    /** A background job may be refused a write first, and Redis then counts as down. That takes another try. */
    @Test
    void aFullRedisStillAnswersButRepeatsNoStamp() {
        List<String> stamps = new ArrayList<>();
        patiently("two stamps from a full Redis")
                .ignoreException(Unavailable.class)
                .untilAsserted(() -> {
                    done(redis.send(Request.cmd(Command.DEL, redis.key("stamp"))));
                    whileRedisIsFull(() -> stamps.addAll(List.of(stamp(), stamp())));
                });

        assertThat(stamps).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aChangeWhoseWriterDiedAfterTheCommitIsSwept() {
        visit(code).then().header("Location", OLD);
        commitNewDestination();

        await().atMost(Duration.ofSeconds(10))
                .until(() -> NEW.equals(visit(code).header("Location")));
        await().until(() -> done(sql.run("SELECT id FROM cache_outbox")).size() == 0);
    }

    @Test
    void aChangeReachesRedisThoughThisReplicaCountsItAsDown() {
        Request entry = Request.cmd(Command.EXISTS, redis.key("at:" + address));
        whileRedisIsFull(() -> {
            assertThatThrownBy(() -> done(redis.send(Request.cmd(Command.SETEX, redis.key("more"), 1, ""))))
                    .isInstanceOf(Unavailable.class);
            await().until(redis::isDown);
            assertThat(done(Futures.uni(() -> otherReplica.send(entry))).toBoolean())
                    .isTrue();

            done(outbox.deliver(commitNewDestination()));

            assertThat(done(Futures.uni(() -> otherReplica.send(entry))).toBoolean())
                    .isFalse();
        });
    }

    @Test
    void aRepeatedCreationIsNotAcknowledgedBeforeRedisHasHeardOfIt() {
        Api user = Api.newUser();
        Supplier<String> create = () -> user.request()
                .contentType("application/json")
                .header("Idempotency-Key", "again")
                .body(Map.of("url", NEW))
                .post("/links")
                .path("code");
        String repeated = create.get();
        Response header = done(redis.send(Request.cmd(Command.GETRANGE, redis.key("filter:addresses"), 1, 8)));
        done(redis.send(Request.cmd(Command.SET, redis.key("at:/" + repeated), header + "a")));
        visit(repeated).then().statusCode(404);

        visit(create.get()).then().header("Location", NEW);
    }

    @Test
    void aLostFilterHidesNoLinkAndIsFilledAgain() {
        done(redis.send(Request.cmd(Command.DEL, redis.key("filter:addresses"))));
        visit(code).then().header("Location", OLD);

        awaitCompleteFilter();
        done(redis.send(Request.cmd(Command.DEL, redis.key("at:" + address))));
        visit(code).then().header("Location", OLD);
    }

    private String stamp() {
        return done(Futures.uni(() -> cache.look(List.of()))).stamp();
    }

    private void whileRedisIsFull(Runnable action) {
        configure("noeviction", "1");
        try {
            action.run();
        } finally {
            configure("allkeys-lru", "512mb");
            await().until(() -> !redis.isDown());
        }
    }

    private void configure(String policy, String memory) {
        done(Futures.uni(() -> otherReplica.send(
                Request.cmd(Command.CONFIG, "SET", "maxmemory-policy", policy, "maxmemory", memory))));
    }

    private CacheOutbox.Notice commitNewDestination() {
        SqlText change = new SqlText("UPDATE links SET url = ")
                .value(NEW)
                .add(" WHERE code = ")
                .value(code);
        CacheOutbox.Notice notice = outbox.append(change, List.of(address));
        done(sql.atomically(change));
        return notice;
    }

    /** Waiters load for themselves after a second, which a busy machine may take. So it gets three tries. */
    private void assertOneLoadServesAThousand(String path, int status) {
        long loads = 0;
        for (int tries = 0; tries < 3 && loads != 1; tries++) {
            await().until(() -> !redis.isDown());
            done(redis.send(Request.cmd(Command.DEL, redis.key("at:" + path))));
            loads = loadsDuring(() -> assertThat(thousandVisits(path)).containsOnly(status));
        }
        assertThat(loads).isOne();
    }

    private List<Integer> thousandVisits(String path) {
        HttpClient client = vertx.createHttpClient(new PoolOptions().setHttp1MaxSize(1_000));
        List<Future<HttpClientRequest>> connected = IntStream.range(0, 1_000)
                .mapToObj(i -> client.request(HttpMethod.GET, RestAssured.port, "127.0.0.1", path))
                .toList();
        return done(Futures.uni(() -> Future.all(connected)
                .compose(all -> Future.all(connected.stream()
                        .map(request -> request.result().send().map(HttpClientResponse::statusCode))
                        .toList()))
                .map(all -> all.<Integer>list())
                .eventually(() -> client.close())));
    }

    private void awaitCompleteFilter() {
        await().until(() -> done(redis.send(Request.cmd(Command.GETRANGE, redis.key("filter:addresses"), 0, 0)))
                .toString()
                .equals("c"));
    }

    private long loadsDuring(Runnable action) {
        double before =
                metrics.counter("shortline.cache.lookups", "result", "loaded").count();
        action.run();
        return Math.round(
                metrics.counter("shortline.cache.lookups", "result", "loaded").count() - before);
    }

    private static <T> T done(Uni<T> work) {
        return work.await().atMost(Duration.ofSeconds(30));
    }
}

package dev.shortline.platform.sql;

import static dev.shortline.testing.Waits.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Replica;
import dev.shortline.testing.Stack;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StartupIT {
    @AutoClose
    private final Stack stack = new Stack();

    private final Replica first = stack.start(Map.of("CONSUMERS", "0"));

    @AfterEach
    void thawMySql() {
        stack.mysql().thaw();
    }

    @Test
    void aReplicaStartedWhileMysqlIsAwayServesWhatRedisHoldsAndRecoversByItself() {
        Replica.ShortLink cached = first.createLink("https://example.com/cached");
        Replica.ShortLink evicted = first.createLink("https://example.com/evicted");
        first.visit(cached.code());
        stack.tellRedis("DEL", stack.deployment() + ":at:/" + evicted.code());
        stack.mysql().freeze();

        Replica late = stack.start();
        patiently("a redirect from Redis").until(() -> late.visit(cached.code()).statusCode() == 302);
        assertThat(late.visit(evicted.code()).statusCode()).isEqualTo(503);

        stack.mysql().thaw();
        await().atMost(Duration.ofSeconds(20))
                .until(() -> late.visit(evicted.code()).statusCode() == 302);
        late.kill();
    }

    @Test
    void aReplicaWithAMistypedMysqlAddressIsNotReadyThoughRedisIsWarm() {
        Replica.ShortLink cached = first.createLink("https://example.com/cached");
        String mistyped = Stack.setting("MYSQL_URL").replaceFirst(":\\d+/", ":" + stack.reservePorts() + "/");
        Replica late = stack.define(Map.of("MYSQL_URL", mistyped, "CONSUMERS", "0"));

        CompletableFuture<Void> start = CompletableFuture.runAsync(late::start);
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .until(() -> late.visit(cached.code()).statusCode() == 302);

        await().during(Duration.ofSeconds(2))
                .until(() -> late.management("/q/health/ready").statusCode() == 503);
        late.kill();
        assertThatThrownBy(start::join).hasMessageContaining("SHORTLINE_MYSQL_URL");
    }

    @ParameterizedTest
    @CsvSource({"SECRET, ''", "SECRET, short", "MYSQL_URL, ''", "REDIS_URL, ''"})
    void aMissingSettingStopsStartUpWithOneClearMessage(String setting, String value) {
        Replica replica = stack.define(Map.of(setting, value));

        assertThatThrownBy(replica::start).hasMessageContaining("SHORTLINE_" + setting + " must be set");
        assertThat(replica.log()).doesNotContain("SRCFG", "\tat ");
    }

    @Test
    void aWrongPasswordStopsStartUp() {
        Replica replica =
                stack.define(Map.of("MYSQL_URL", Stack.setting("MYSQL_URL").replaceFirst(":\\w+@", ":wrong@")));

        assertThatThrownBy(replica::start).hasMessageContainingAll("SHORTLINE_MYSQL_URL", "Access denied");
    }
}

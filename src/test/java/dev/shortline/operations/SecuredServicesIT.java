package dev.shortline.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortline.testing.Command;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Replica.ShortLink;
import dev.shortline.testing.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The three services with TLS and passwords, and Redis as a pair behind Sentinel. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SecuredServicesIT {
    private static final String REDIS_UP = "shortline_service_up{service=\"Redis\"";
    private static final String REDIS_TLS = """
            bind 127.0.0.1
            port 0
            requirepass redis-secret
            tls-cert-file conf/certificate.pem
            tls-key-file conf/key.pem
            tls-ca-cert-file conf/certificate.pem
            tls-auth-clients no
            tls-replication yes
            """;

    @AutoClose
    private final Stack stack = new Stack();

    private final Path conf = Stack.home().resolve("conf");
    private final Path certificate = conf.resolve("certificate.pem");
    private final Path key = conf.resolve("key.pem");
    private final int kafkaPort = stack.reservePorts();
    private final int sentinelPort = stack.reservePorts();
    private final int redisPort = stack.reservePorts();

    @BeforeAll
    void secureTheServices() throws IOException {
        Files.createDirectory(conf);
        makeCertificate();
        configureMySql();
        configureKafka();
        stack.mysql().kill();
        stack.kafka().kill();
        startRedisPairWithSentinel();
        Command.launcher("start_services", "kafka", "mysql");
    }

    @Test
    void countsClicksAndFollowsAFailover() {
        Replica replica = stack.start(settings());
        replica.awaitConsumer();
        ShortLink link = replica.createLink("https://example.com/secured");
        awaitAnswerFromRedis(replica, link);

        Command.launcher("stop", "redis-first", "KILL");

        await().until(() -> replica.visit(link.code()).statusCode() == 302 && replica.metric(REDIS_UP) == 0);
        awaitAnswerFromRedis(replica, link);
        assertThat(replica.log()).doesNotContain("redis-secret", "kafka-secret", Stack.setting("SECRET"));
    }

    @Test
    void refusesARedisWhoseCertificateNamesAnotherHost() {
        var settings = settings();
        settings.remove("REDIS_SENTINEL_MASTER");
        settings.put("REDIS_URL", "rediss://:redis-secret@localhost:" + (redisPort + 1));
        settings.put("CONSUMERS", "0");

        Replica replica = stack.start(settings);

        await().until(() -> replica.log().contains("SSL") && replica.metric(REDIS_UP) == 0);
        replica.kill();
    }

    @Test
    void refusesTlsOptionsThatWouldBeIgnored() {
        Replica replica = stack.define(Map.of("MYSQL_URL", Stack.setting("MYSQL_URL") + "?sslMode=REQUIRED"));

        assertThatThrownBy(replica::start).hasMessageContaining("set SHORTLINE_MYSQL_CA_FILE");
    }

    private static void awaitAnswerFromRedis(Replica replica, ShortLink link) {
        String hits = "shortline_cache_lookups_total{result=\"hit\"";
        await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
            double before = replica.metric(hits);
            replica.visit(link.code()).then().statusCode(302);
            assertThat(replica.metric(hits)).isGreaterThan(before);
        });
    }

    private Map<String, String> settings() {
        return new HashMap<>(Map.of(
                "MYSQL_CA_FILE",
                certificate.toString(),
                "REDIS_URL",
                "rediss://:redis-secret@127.0.0.1:" + sentinelPort,
                "REDIS_CA_FILE",
                certificate.toString(),
                "REDIS_SENTINEL_MASTER",
                "links",
                "KAFKA_SERVERS",
                "127.0.0.1:" + kafkaPort,
                "KAFKA_PROTOCOL",
                "SASL_SSL",
                "KAFKA_CA_FILE",
                certificate.toString(),
                "KAFKA_JAAS",
                plainLogin("username=\"shortline\" password=\"kafka-secret\"")));
    }

    private void makeCertificate() {
        String request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=services"
                + " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
                + " && cat key.pem certificate.pem >both.pem";
        Command.run(new ProcessBuilder("sh", "-c", request).directory(conf.toFile()))
                .outputOfSuccess();
    }

    private void configureMySql() throws IOException {
        Files.writeString(conf.resolve("mysql.cnf"), """
                require-secure-transport = ON
                ssl-cert = "%s"
                ssl-key = "%s"
                """.formatted(certificate, key));
    }

    private void configureKafka() throws IOException {
        int plainPort = Integer.parseInt(Stack.setting("PORT")) + 4;
        Files.writeString(conf.resolve("kafka.properties"), """
                listeners=PLAINTEXT://127.0.0.1:%d,CONTROLLER://127.0.0.1:%d,SASL_SSL://127.0.0.1:%d
                listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL
                sasl.enabled.mechanisms=PLAIN
                listener.name.sasl_ssl.plain.sasl.jaas.config=%s
                ssl.keystore.type=PEM
                ssl.keystore.location=conf/both.pem
                """.formatted(
                        plainPort, plainPort + 1, kafkaPort, plainLogin("user_shortline=\"kafka-secret\"")));
    }

    private static String plainLogin(String options) {
        return "org.apache.kafka.common.security.plain.PlainLoginModule required " + options + ";";
    }

    private void startRedisPairWithSentinel() throws IOException {
        startRedis("redis-first", "tls-port %d\nrepl-diskless-sync-delay 0\n".formatted(redisPort));
        startRedis("redis-second", """
                tls-port %d
                replicaof 127.0.0.1 %d
                masterauth redis-secret
                dbfilename second.rdb
                """.formatted(redisPort + 1, redisPort));
        await().until(() ->
                Files.readString(Stack.home().resolve("logs/redis-second.log")).contains("Finished with success"));
        startRedis("sentinel", """
                tls-port %d
                sentinel monitor links 127.0.0.1 %d 1
                sentinel auth-pass links redis-secret
                sentinel down-after-milliseconds links 2000
                """.formatted(sentinelPort, redisPort), "--sentinel");
    }

    private void startRedis(String name, String lines, String... options) throws IOException {
        Files.writeString(conf.resolve(name + ".conf"), REDIS_TLS + lines);
        Command.launcher(
                "eval",
                "need redis-server; spawn %s redis-server conf/%s.conf %s"
                        .formatted(name, name, String.join(" ", options)));
    }
}

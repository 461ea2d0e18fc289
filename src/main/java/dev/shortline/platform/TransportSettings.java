package dev.shortline.platform;

import io.quarkus.runtime.configuration.ConfigurationException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Turns the settings for TLS and Sentinel into those of the clients. With TLS, a server's name is always verified. */
final class TransportSettings {
    private static final String REACTIVE = "quarkus.datasource.reactive.";
    private static final String JDBC = "quarkus.datasource.migrations.jdbc.additional-jdbc-properties.";
    private static final String REDIS = "quarkus.redis.";

    private final Function<String, Optional<String>> settings;
    private final Map<String, String> derived = new HashMap<>();

    private TransportSettings(Function<String, Optional<String>> settings) {
        this.settings = settings;
    }

    static Map<String, String> derive(Function<String, Optional<String>> settings) {
        var transport = new TransportSettings(settings);
        transport.mysql();
        transport.redis();
        return transport.derived;
    }

    private void mysql() {
        // The client would ignore such an option, and connect in the clear.
        if (lowerCase("shortline.mysql-url").matches(".*[?&](use|require)?(ssl|tls).*")) {
            throw new ConfigurationException("SHORTLINE_MYSQL_URL takes no TLS options: set SHORTLINE_MYSQL_CA_FILE");
        }
        settings.apply("shortline.mysql-ca-file").ifPresent(file -> {
            trust(REACTIVE, file);
            derived.put(REACTIVE + "mysql.ssl-mode", "verify-identity");
            derived.put(JDBC + "sslMode", "verify-full");
            derived.put(JDBC + "serverSslCert", file);
        });
    }

    private void redis() {
        derived.put(REDIS + "tls.hostname-verification-algorithm", "HTTPS");
        settings.apply("shortline.redis-ca-file").ifPresent(file -> {
            if (!lowerCase("shortline.redis-url").startsWith("rediss://")) {
                throw new ConfigurationException(
                        "SHORTLINE_REDIS_CA_FILE needs a rediss:// address in SHORTLINE_REDIS_URL");
            }
            trust(REDIS + "tls.", file);
        });
        settings.apply("shortline.redis-sentinel-master").ifPresent(master -> {
            derived.put(REDIS + "client-type", "sentinel");
            derived.put(REDIS + "master-name", master);
        });
    }

    private void trust(String client, String file) {
        derived.put(client + "trust-certificate-pem", "true");
        derived.put(client + "trust-certificate-pem.certs", file);
        derived.put(client + "hostname-verification-algorithm", "HTTPS");
    }

    private String lowerCase(String setting) {
        return settings.apply(setting).orElse("").toLowerCase(Locale.ROOT);
    }
}

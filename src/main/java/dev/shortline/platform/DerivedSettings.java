package dev.shortline.platform;

import io.quarkus.runtime.Application;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.PropertiesConfigSource;
import io.vertx.mysqlclient.MySQLConnectOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Works out the settings that follow from others, so that an operator states each fact once. */
public final class DerivedSettings implements ConfigSourceFactory {
    private static final int ORDINAL = 260;

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        require(
                context,
                "shortline.mysql-url",
                "SHORTLINE_MYSQL_URL must be set, as in mysql://user:password@host:3306/database");
        require(context, "shortline.redis-url", "SHORTLINE_REDIS_URL must be set, as in redis://:password@host:6379");
        Map<String, String> derived = new HashMap<>();
        derived.put("quarkus.vertx.event-loops-pool-size", Integer.toString(eventLoops()));
        value(context, "shortline.port").ifPresent(port -> derived.put("shortline.management-port", nextPort(port)));
        value(context, "shortline.mysql-url").ifPresent(url -> derived.putAll(jdbc(url)));
        derived.putAll(TransportSettings.derive(name -> value(context, name)));
        return List.of(new PropertiesConfigSource(derived, "derived settings", ORDINAL));
    }

    /**
     * Fewer and busier event loops make larger batches, and leave room for the consumers and the collector. All of them
     * serve HTTP: a pooled connection that a spare loop had opened would cost each call two changes of thread.
     */
    private static int eventLoops() {
        return Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    }

    /** The clients would fail first, naming their own settings. The build comes here too, and needs no address. */
    private static void require(ConfigSourceContext context, String name, String otherwise) {
        if (Application.currentApplication() != null && value(context, name).isEmpty()) {
            throw new ConfigurationException(otherwise);
        }
    }

    private static Optional<String> value(ConfigSourceContext context, String name) {
        return Optional.ofNullable(context.getValue(name))
                .map(ConfigValue::getValue)
                .filter(text -> !text.isEmpty());
    }

    private static String nextPort(String port) {
        if (!port.matches("\\d{1,5}")) {
            throw new ConfigurationException("SHORTLINE_PORT must be a port number, not " + port);
        }
        return Integer.toString(Integer.parseInt(port) + 1);
    }

    private static Map<String, String> jdbc(String url) {
        MySQLConnectOptions mysql = parse(url);
        String host = mysql.getHost().contains(":") ? "[" + mysql.getHost() + "]" : mysql.getHost();
        String address = "jdbc:mariadb://" + host + ":" + mysql.getPort() + "/" + mysql.getDatabase();
        return Map.of(
                "quarkus.datasource.migrations.jdbc.url", address,
                "quarkus.datasource.migrations.username", literal(mysql.getUser()),
                "quarkus.datasource.migrations.password", literal(mysql.getPassword()));
    }

    @SuppressWarnings("UnusedException") // The parser's own message would put the password in the log.
    private static MySQLConnectOptions parse(String url) {
        try {
            return MySQLConnectOptions.fromUri(url);
        } catch (IllegalArgumentException malformed) {
            throw new ConfigurationException(
                    "SHORTLINE_MYSQL_URL must look like mysql://user:password@host:3306/database,"
                            + " with other characters than letters and digits percent-encoded in the password");
        }
    }

    /** Keeps a dollar sign from being read as the start of an expression. */
    private static String literal(String text) {
        return text.replace("$", "\\$");
    }
}

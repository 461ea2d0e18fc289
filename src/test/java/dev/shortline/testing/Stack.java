package dev.shortline.testing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A deployment of the packaged application for a process-level test (*IT), with a database, topic and Redis prefix of
 * its own. It runs on the services that {@code ./shortline test} started, so only one may be open at a time. Closing
 * it ends its replicas and brings back any service that the test stopped.
 *
 * <p>Settings are named without their {@code SHORTLINE_} prefix.
 */
public final class Stack implements AutoCloseable {
    private static final int FIRST_PORT = 10;
    private static final int LAST_PORT = 98;

    /** A test is over before the optimising compiler would have paid for itself. */
    private static final String JAVA_OPTIONS = "-XX:TieredStopAtLevel=1 " + System.getProperty("stack.options", "");

    private final Part mysql = new Service("mysql");
    private final Part redis = new Service("redis");
    private final Part kafka = new Service("kafka");
    private final String deployment = Command.launcher("new_deployment");
    private final String mysqlUrl = Command.launcher("mysql_url", deployment);
    private int nextPort = FIRST_PORT;

    public Replica start() {
        return start(Map.of());
    }

    public Replica start(Map<String, String> settings) {
        return start(List.of(settings)).getFirst();
    }

    /** Starts one replica for each set of settings, all at once. */
    public List<Replica> start(List<Map<String, String>> settings) {
        List<Replica> replicas = settings.stream().map(this::define).toList();
        replicas.forEach(Replica::spawn);
        replicas.forEach(Replica::awaitReady);
        return replicas;
    }

    /** A replica that is not started yet. */
    public Replica define(Map<String, String> settings) {
        int port = reservePorts();
        String name = "app-" + deployment + "-" + port;
        var variables = new HashMap<String, String>();
        variables.put("SHORTLINE_DEPLOYMENT", deployment);
        variables.put("SHORTLINE_MYSQL_URL", mysqlUrl);
        variables.put(
                "SHORTLINE_JOURNAL_DIRECTORY",
                home().resolve("data/journals/" + name).toString());
        variables.put("SHORTLINE_RATE_LIMIT", "0");
        variables.put("SHORTLINE_PASSWORD_COST", "4");
        // Whatever URLs a test uses, the application contacts nothing beyond loopback.
        variables.put("SHORTLINE_OUTBOUND_HOSTS", "127.0.0.1,localhost");
        variables.put("SHORTLINE_CHECK_INTERVAL", "0");
        variables.put("SHORTLINE_JAVA_OPTIONS", JAVA_OPTIONS);
        settings.forEach((setting, value) -> variables.put("SHORTLINE_" + setting, value));
        return new Replica(name, port, variables);
    }

    /** The first of two ports that nothing else in this stack uses. */
    public int reservePorts() {
        if (nextPort > LAST_PORT) {
            throw new IllegalStateException("This stack has used all its ports");
        }
        int port = Integer.parseInt(setting("PORT")) + nextPort;
        nextPort += 2;
        return port;
    }

    public Part mysql() {
        return mysql;
    }

    public Part redis() {
        return redis;
    }

    public Part kafka() {
        return kafka;
    }

    /** The name of its database, which is also its SHORTLINE_DEPLOYMENT. */
    public String deployment() {
        return deployment;
    }

    /** Runs SQL in its database. Gives a line for each row, with tabs between columns. */
    public String query(String sql) {
        return Command.launcher("query", sql, deployment);
    }

    /** Runs a Redis command, and gives the reply as redis-cli prints it. */
    public String tellRedis(String... command) {
        return Command.launcher(
                Stream.concat(Stream.of("redis"), Stream.of(command)).toArray(String[]::new));
    }

    @Override
    public void close() {
        Command.launcher("reset_test_home");
        Command.launcher("start_services", "kafka", "mysql", "redis");
    }

    public static Path home() {
        return Path.of(setting("HOME"));
    }

    /** A setting of the test run. */
    public static String setting(String name) {
        String value = System.getenv("SHORTLINE_" + name);
        if (value == null) {
            throw new IllegalStateException("SHORTLINE_" + name + " is not set. Run the test with ./shortline test.");
        }
        return value;
    }
}

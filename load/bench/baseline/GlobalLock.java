import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The textbook way to create a link, as a yardstick: one global lock around look-up and insert. It is that way at its
 * best. The lock is MySQL's own, so nobody polls for it; there is one narrow table; and nothing is authenticated, checked
 * or cached.
 */
public final class GlobalLock {
    private static final int THREADS = 64;

    private final BlockingQueue<Connection> pool = new ArrayBlockingQueue<>(THREADS);

    private GlobalLock(URI mysql) throws SQLException {
        String url = "jdbc:mariadb://%s:%d%s?allowPublicKeyRetrieval=true"
                .formatted(mysql.getHost(), mysql.getPort(), mysql.getPath());
        String[] user = mysql.getUserInfo().split(":", 2);
        for (int i = 0; i < THREADS; i++) {
            pool.add(DriverManager.getConnection(url, user[0], user[1]));
        }
        run(pool.element(), """
                CREATE TABLE textbook_links (
                    id BIGINT AUTO_INCREMENT PRIMARY KEY, code VARBINARY(16) NOT NULL UNIQUE, body TEXT NOT NULL)""");
    }

    /** The argument is the port. The database is that of SHORTLINE_MYSQL_URL. */
    public static void main(String[] arguments) throws IOException, SQLException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        GlobalLock links = new GlobalLock(URI.create(System.getenv("SHORTLINE_MYSQL_URL")));
        HttpServer server = HttpServer.create(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments[0])), THREADS);
        server.setExecutor(Executors.newFixedThreadPool(THREADS));
        server.createContext("/", links::answer);
        server.start();
    }

    private void answer(HttpExchange exchange) throws IOException {
        Connection mysql = pool.remove();
        try (exchange) {
            byte[] code = create(mysql, new String(exchange.getRequestBody().readAllBytes(), UTF_8))
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(201, code.length);
            exchange.getResponseBody().write(code);
        } catch (SQLException failure) {
            throw new IOException(failure);
        } finally {
            pool.add(mysql);
        }
    }

    private static String create(Connection mysql, String body) throws SQLException {
        run(mysql, "DO GET_LOCK('links', 3600)");
        try {
            String code;
            do {
                code = Long.toString(ThreadLocalRandom.current().nextLong(1L << 36), 36);
            } while (run(mysql, "SELECT 1 FROM textbook_links WHERE code = ?", code));
            run(mysql, "INSERT INTO textbook_links (code, body) VALUES (?, ?)", code, body);
            return code;
        } finally {
            run(mysql, "DO RELEASE_LOCK('links')");
        }
    }

    /** Tells whether the statement gave a row. */
    private static boolean run(Connection mysql, String sql, String... values) throws SQLException {
        try (PreparedStatement statement = mysql.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setString(i + 1, values[i]);
            }
            return statement.execute() && statement.getResultSet().next();
        }
    }
}

package dev.shortline.webhook;

import dev.shortline.link.Link;
import dev.shortline.platform.Background;
import dev.shortline.platform.Reading;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Knows, without a query, that nobody listens to an owner's links, so that changing them costs no payload and no
 * statement. It only ever saves work: in doubt it says that somebody may listen, and MySQL decides.
 *
 * <p>A {@link Reading} is believed for half a second, which a request that subscribes waits out.
 */
@Singleton
final class Audience {
    private static final String SUBSCRIBERS = """
            webhooks w
            JOIN accounts a ON a.id = w.account_id AND a.enabled AND w.enabled
            JOIN group_members m ON m.account_id = w.account_id AND (w.group_id IS NULL OR w.group_id = m.group_id)
            """;

    /** Joins each enabled webhook that has room, {@code w}, to every group that it hears of, {@code m.group_id}. */
    static final String LISTENERS = SUBSCRIBERS + "AND NOT w.overflowing\n";

    /** A full backlog may have room again at any moment, so its webhook counts here. */
    private static final String BY_OWNER = "SELECT g.owner_id, BIT_OR(w.events) FROM " + SUBSCRIBERS
            + "JOIN link_groups g ON g.id = m.group_id GROUP BY g.owner_id";

    private static final Duration BELIEVED = Duration.ofMillis(500);
    private static final Duration RENEWED = Duration.ofMillis(250);

    private final Sql sql;
    private final Background background;
    private final AtomicBoolean renewing = new AtomicBoolean();

    /** The events that are listened to, by owner. */
    private volatile Reading<Map<Long, Integer>> latest =
            new Reading<>(System.nanoTime() - BELIEVED.toNanos(), Map.of());

    private final Vertx vertx;

    Audience(Sql sql, Background background, Vertx vertx) {
        this.sql = sql;
        this.background = background;
        this.vertx = vertx;
    }

    Uni<Void> catchUp() {
        return Reading.outlast(vertx, BELIEVED);
    }

    /** Those of the links that somebody may want to hear this about. */
    List<Link> mayHear(EventType type, List<Link> links) {
        Reading<Map<Long, Integer>> reading = latest;
        if (reading.isOlderThan(RENEWED) && renewing.compareAndSet(false, true)) {
            background.once("webhook-audience", () -> renew().eventually(() -> renewing.set(false)));
        }
        if (reading.isOlderThan(BELIEVED)) {
            return links;
        }
        return links.stream()
                .filter(link -> (reading.value().getOrDefault(link.ownerId(), 0) & type.bit()) != 0)
                .toList();
    }

    private Uni<?> renew() {
        Reading<Map<Long, Integer>> next = Reading.start(new HashMap<>());
        return sql.each(new SqlText(BY_OWNER), row -> next.value().put(row.getLong(0), row.getInteger(1)))
                .invoke(() -> latest = next);
    }
}

package dev.shortline.account;

import dev.shortline.platform.Background;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.redis.BloomFilter;
import dev.shortline.platform.redis.BloomFilters;
import dev.shortline.platform.sql.Sql;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Which names have an account. A Bloom filter spares MySQL the question for names that are free. */
@Startup
@Singleton
public final class Usernames {
    /** A megabyte, good for about 800,000 accounts. */
    private static final long FILTER_BITS = 1 << 23;

    private static final Duration LONGEST_OUTAGE = Duration.ofDays(1);

    private final Sql sql;
    private final Background background;
    private final BloomFilter filter;

    Usernames(Sql sql, Background background, BloomFilters filters) {
        this.sql = sql;
        this.background = background;
        this.filter = filters.open("usernames", FILTER_BITS, (last, limit) -> after(sql, last, limit));
    }

    public Uni<Optional<Long>> accountId(String typed) {
        return sql.first(
                row -> row.getLong("id"), "SELECT id FROM accounts WHERE folded_username = ?", Username.fold(typed));
    }

    Uni<Boolean> isAvailable(Username name) {
        if (name.isReserved()) {
            return Uni.createFrom().item(false);
        }
        return filter.mayHold(name.folded())
                .onFailure(Unavailable.class)
                .recoverWithItem(true)
                .chain(maybe -> maybe
                        ? accountId(name.text()).map(Optional::isEmpty)
                        : Uni.createFrom().item(true));
    }

    /** Call after a sign-up that may have committed. If Redis is out of reach, it is told when it is back. */
    Uni<Void> remember(Username name) {
        Uni<Void> add = filter.add(List.of(name.folded()));
        return add.onFailure(Unavailable.class)
                .invoke(() -> background.once("remember-username", () -> persistently(add)))
                .onFailure(Unavailable.class)
                .recoverWithNull();
    }

    private static Uni<Void> persistently(Uni<Void> call) {
        return call.onFailure()
                .retry()
                .withBackOff(Duration.ofMillis(200), Duration.ofSeconds(5))
                .expireIn(LONGEST_OUTAGE.toMillis());
    }

    private static Uni<List<String>> after(Sql sql, String last, int limit) {
        return sql.list(
                row -> row.getString("folded_username"),
                "SELECT folded_username FROM accounts WHERE folded_username > ? ORDER BY folded_username LIMIT ?",
                last,
                limit);
    }
}

package dev.shortline.link.list;

import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import jakarta.inject.Singleton;
import java.time.Duration;

/** A search may read millions of links, so searches wait for each other and no other list waits for them. */
@Singleton
final class ListPools {
    private static final Duration DEADLINE = Duration.ofSeconds(10);

    private final Sql lists;
    private final Sql searches;

    ListPools(Pools pools) {
        this.lists = pools.open("lists", 4, DEADLINE);
        this.searches = pools.open("searches", 4, DEADLINE);
    }

    Sql of(Criteria criteria) {
        return criteria.words() == null ? lists : searches;
    }
}

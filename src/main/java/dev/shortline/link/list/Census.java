package dev.shortline.link.list;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts links along an index, up to a bound, to choose where a list starts from. Counting an entry takes about a tenth
 * as long as following it to another table.
 */
@Singleton
final class Census {
    /** Terms with more links than this are taken to be equally common. */
    private static final long COMMON = 20_000;

    private final ListPools pools;

    Census(ListPools pools) {
        this.pools = pools;
    }

    /** The same criteria, led by the term that has the fewest links. */
    Uni<Criteria> rarestFirst(Collection<Long> groupIds, Criteria criteria) {
        if (criteria.terms().size() < 2) {
            return Uni.createFrom().item(criteria);
        }
        Map<String, Long> sizes = new HashMap<>();
        return Steps.each(
                        criteria.terms(),
                        term -> count(groupIds, Criteria.of(criteria.recycled(), List.of(term)), COMMON)
                                .invoke(links -> sizes.put(term, links)))
                .replaceWith(() -> criteria.withTermsIn(Comparator.comparing(term -> sizes.getOrDefault(term, 0L))));
    }

    Uni<Long> count(Collection<Long> groupIds, Criteria criteria, long most) {
        SqlText select = new SqlText("SELECT COUNT(*) FROM (")
                .add(criteria.selectAny(groupIds, most))
                .add(") found");
        return pools.of(criteria).list(row -> row.getLong(0), select).map(counts -> counts.getFirst());
    }
}

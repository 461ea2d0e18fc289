package dev.shortline.stats;

import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Lets a test take part in the storing of one group's clicks. */
@Singleton
final class RecordingListener implements ClickListener {
    final Map<Long, Function<List<EnrichedClick>, Uni<Void>>> byGroup = new ConcurrentHashMap<>();

    @Override
    public Uni<Void> stored(Statements tx, Set<Long> groupIds, LongFunction<List<EnrichedClick>> clicksOf) {
        return groupIds.stream()
                .filter(byGroup::containsKey)
                .findFirst()
                .map(group -> byGroup.get(group).apply(clicksOf.apply(group)))
                .orElse(Uni.createFrom().voidItem());
    }
}

package dev.shortline.stats.summary;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.table.Slice;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The totals of many slices, such as the points of a series, a few at a time. Answers are remembered by the checksum of
 * their clicks, so none is ever out of date, and a report that refreshes itself works only on what has changed.
 */
@Singleton
public final class Audiences {
    /** Each holds up to two sketches. */
    public static final int SLICES_AT_ONCE = 64;

    private final Cache<Long, Totals> byChecksum =
            Caffeine.newBuilder().maximumSize(30_000).build();

    public Uni<List<Totals>> of(Statements snapshot, List<Slice> slices) {
        return of(snapshot, slices, Long.MAX_VALUE);
    }

    /** A slice that would need more clicks folded than allowed is answered from its stored summaries alone. */
    public Uni<List<Totals>> of(Statements snapshot, List<Slice> slices, long mostFolded) {
        Map<Slice, Totals> answers = new HashMap<>();
        List<Slice> open = new ArrayList<>();
        for (Slice slice : slices) {
            Totals known = slice.isWhole() ? byChecksum.getIfPresent(slice.checksum()) : null;
            if (known != null) {
                answers.put(slice, known);
            } else if (slice.rows() > 0) {
                open.add(slice);
            }
        }
        return Steps.inChunks(
                        open,
                        SLICES_AT_ONCE,
                        chunk -> Assembly.of(snapshot, chunk, Detail.AUDIENCE, mostFolded)
                                .invoke(summaries -> remember(chunk, summaries, answers)))
                .replaceWith(() -> slices.stream()
                        .map(slice -> answers.getOrDefault(slice, Totals.NONE))
                        .toList());
    }

    private void remember(List<Slice> slices, List<Summary> summaries, Map<Slice, Totals> answers) {
        for (int i = 0; i < slices.size(); i++) {
            Totals totals = summaries.get(i).totals();
            answers.put(slices.get(i), totals);
            byChecksum.put(summaries.get(i).checksum(), totals);
        }
    }
}

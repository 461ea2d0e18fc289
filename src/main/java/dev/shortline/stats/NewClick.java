package dev.shortline.stats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.Hashing;
import dev.shortline.stats.table.ClickKey;
import dev.shortline.stats.table.Dimension;
import dev.shortline.stats.table.Fingerprint;
import dev.shortline.stats.table.Names;
import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.StoredClick;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A click on its way in, with the row that it becomes. */
record NewClick(EnrichedClick click, StoredClick row) {
    private static final int LONGEST_TERM = 65_536;

    /** The texts that the clicks' rows refer to, each under the form in which it is stored. */
    static Map<String, String> terms(List<ClickBatch> batches) {
        Set<String> texts = new HashSet<>();
        batches.forEach(batch -> batch.clicks().forEach(click -> {
            for (String text : texts(click)) {
                if (text != null) {
                    texts.add(text);
                }
            }
        }));
        texts.removeAll(List.of("", Names.UNKNOWN));
        Map<String, String> terms = new HashMap<>();
        texts.forEach(text -> terms.put(text, storable(text)));
        return terms;
    }

    /** In key order, and each click once. */
    static List<NewClick> of(List<ClickBatch> batches, Map<String, Integer> termIds) {
        List<NewClick> clicks = new ArrayList<>();
        Set<UUID> seen = new HashSet<>();
        for (ClickBatch batch : batches) {
            if (seen.add(batch.id())) {
                for (int place = 0; place < batch.clicks().size(); place++) {
                    clicks.add(of(batch.clicks().get(place), id(batch.id(), place), termIds));
                }
            }
        }
        clicks.sort(Comparator.comparing(NewClick::key));
        return clicks;
    }

    ClickKey key() {
        return row.key();
    }

    private static NewClick of(EnrichedClick click, long id, Map<String, Integer> termIds) {
        @Nullable String[] texts = texts(click);
        int[] terms = new int[Dimension.TERMS];
        for (int i = 0; i < terms.length; i++) {
            terms[i] = termIds.getOrDefault(Objects.requireNonNullElse(texts[i], ""), (int) Dimension.UNKNOWN);
        }
        byte[] facts = StoredClick.facts(
                click.bot(), click.repeat(), click.qr(), Fingerprint.of(click.addressHash()), click.address(), terms);
        long time = Math.clamp(click.time(), 0, Quarter.END_OF_TIME - 1);
        ClickKey key = new ClickKey(click.linkId(), time, id);
        return new NewClick(click, new StoredClick(key, Fingerprint.of(click.visitor()), facts));
    }

    private static long id(UUID batch, int place) {
        return Hashing.komihash5_0()
                        .hashLongLongLongToLong(batch.getMostSignificantBits(), batch.getLeastSignificantBits(), place)
                >>> 1;
    }

    /** In the order of {@link Dimension}. */
    private static @Nullable String[] texts(EnrichedClick click) {
        return new @Nullable String[] {
            click.country(),
            click.region(),
            click.city(),
            click.network(),
            click.browser(),
            click.os(),
            click.device(),
            click.referrer(),
            click.language(),
            click.destination()
        };
    }

    /** Half of a surrogate pair has no UTF-8 form, and would read back as another text. */
    private static String storable(String text) {
        return new String(
                text.substring(0, Math.min(text.length(), LONGEST_TERM)).getBytes(UTF_8), UTF_8);
    }
}

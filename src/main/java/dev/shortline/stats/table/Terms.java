package dev.shortline.stats.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The dictionary that gives each text a small id. An entry never changes, so every replica may cache it. */
@Singleton
public final class Terms {
    private static final int CACHED_BYTES = 12 << 20;
    private static final int CACHED_NAME_BYTES = 4 << 20;
    private static final int ENTRY_BYTES = 120;
    private static final int STATEMENT_CHARACTERS = 200_000;
    private static final int STATEMENT_IDS = 1_000;

    private final Cache<String, Integer> ids = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .<String, Integer>weigher((term, id) -> weight(term))
            .build();
    private final Cache<Long, String> texts = Caffeine.newBuilder()
            .maximumWeight(CACHED_NAME_BYTES)
            .<Long, String>weigher((id, term) -> weight(term))
            .build();

    /** The ids of all these texts, new ones added. Call it outside a transaction: a cached id must not be rolled back. */
    public Uni<Map<String, Integer>> intern(Statements sql, Set<String> terms) {
        return find(sql, terms)
                .call(found ->
                        forMissing(terms, found, chunk -> insert(sql, chunk).chain(() -> select(sql, chunk, found))));
    }

    /** The ids of those texts that some click has had. */
    public Uni<Map<String, Integer>> find(Statements sql, Set<String> terms) {
        Map<String, Integer> found = new HashMap<>(ids.getAllPresent(terms));
        return forMissing(terms, found, chunk -> select(sql, chunk, found)).replaceWith(found);
    }

    public Uni<Names> names(Statements sql, Collection<Long> termIds) {
        Map<Long, String> terms = new HashMap<>(texts.getAllPresent(termIds));
        return Steps.inChunks(
                        termIds.stream().filter(id -> !terms.containsKey(id)).toList(),
                        STATEMENT_IDS,
                        chunk -> sql.each(
                                new SqlText("SELECT id, term FROM click_terms WHERE id IN ").list(chunk), row -> {
                                    terms.put(row.getLong(0), row.getString(1));
                                    texts.put(row.getLong(0), row.getString(1));
                                }))
                .replaceWith(() -> new Names(terms));
    }

    /** Sorted, so that two replicas adding the same texts cannot deadlock. */
    private static Uni<Void> forMissing(
            Set<String> terms, Map<String, Integer> found, Function<List<String>, Uni<?>> step) {
        List<String> missing =
                terms.stream().filter(term -> !found.containsKey(term)).sorted().toList();
        return Steps.each(Steps.chunks(missing, STATEMENT_CHARACTERS, Terms::weight), step);
    }

    private static Uni<?> insert(Statements sql, List<String> terms) {
        return sql.run(new SqlText("INSERT IGNORE INTO click_terms (digest, term) VALUES ")
                .rows(terms, term -> SqlText.row(digest(term), term)));
    }

    private Uni<Void> select(Statements sql, List<String> terms, Map<String, Integer> found) {
        SqlText select = new SqlText("SELECT term, id FROM click_terms WHERE digest IN ")
                .list(terms.stream().map(Terms::digest).toList());
        return sql.each(select, row -> {
            found.put(row.getString(0), row.getInteger(1));
            ids.put(row.getString(0), row.getInteger(1));
        });
    }

    private static int weight(String term) {
        return ENTRY_BYTES + term.length();
    }

    private static byte[] digest(String term) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(term.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}

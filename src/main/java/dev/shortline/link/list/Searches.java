package dev.shortline.link.list;

import dev.shortline.link.SearchText;
import dev.shortline.link.ShortUrls;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Utc;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Turns what was typed into a search box into conditions. */
@Singleton
final class Searches {
    private static final int MOST_WORDS = 30;

    private final Sql sql;
    private final ShortUrls shortUrls;

    Searches(Sql sql, ShortUrls shortUrls) {
        this.sql = sql;
        this.shortUrls = shortUrls;
    }

    /** A short URL finds its link alone, and no other is read. A bare code may also be a word of other links. */
    Uni<Criteria> narrow(Criteria criteria, String search) {
        SqlText words = hasWords(search);
        return isNamedBy(search).map(named -> {
            if (named.isEmpty()) {
                return criteria.withWords(words);
            }
            return search.contains("/")
                    ? criteria.and(named.get())
                    : criteria.withWords(new SqlText(words + " OR " + named.get()));
        });
    }

    private Uni<Optional<SqlText>> isNamedBy(String search) {
        String select =
                "SELECT l.created_at, l.id FROM addresses a JOIN links l ON l.id = a.link_id WHERE a.address = ?";
        return shortUrls
                .addressMeantBy(search)
                .map(address -> sql.first(Searches::isThis, select, address))
                .orElseGet(() -> Uni.createFrom().item(Optional.empty()));
    }

    /** The time leads to the link in an index by group. */
    private static SqlText isThis(Row link) {
        return new SqlText("l.created_at = ")
                .value(Utc.time(link, "created_at"))
                .add(" AND l.id = ")
                .number(link.getLong("id"));
    }

    private static SqlText hasWords(String search) {
        String[] words = search.split("(?U)\\s+", MOST_WORDS + 1);
        if (words.length > MOST_WORDS) {
            throw Problem.invalid("q", "A search may have up to " + MOST_WORDS + " words.");
        }
        SqlText condition = new SqlText("TRUE");
        for (String word : words) {
            condition.add(" AND (FALSE");
            SearchText.spellings(word)
                    .forEach(bytes -> condition.add(" OR LOCATE(").value(bytes).add(", search_text)"));
            condition.add(")");
        }
        return condition;
    }
}

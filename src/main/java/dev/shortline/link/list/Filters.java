package dev.shortline.link.list;

import dev.shortline.link.LinkChecks;
import dev.shortline.link.LinkHealth;
import dev.shortline.link.LinkState;
import dev.shortline.link.LinkTerms;
import dev.shortline.link.SearchText;
import dev.shortline.link.ShortUrls;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import dev.shortline.platform.sql.SqlText;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a request's filter into criteria, or refuses it. */
@Singleton
final class Filters {
    private static final String BROKEN = "broken";
    private static final int MOST_WORDS = 30;

    private final ShortUrls shortUrls;
    private final Instance<LinkHealth> health;
    private final Clock clock;

    Filters(ShortUrls shortUrls, Instance<LinkHealth> health, Clock clock) {
        this.shortUrls = shortUrls;
        this.health = health;
        this.clock = clock;
    }

    Criteria criteria(LinkFilter filter) {
        List<String> terms = new ArrayList<>();
        List<SqlText> conditions = new ArrayList<>();
        LinkChecks.tags("tag", filter.tags()).forEach(tag -> terms.add(LinkTerms.TAG + tag));
        Optional.ofNullable(Texts.optional("q", filter.search(), 2_000))
                .map(this::matches)
                .ifPresent(conditions::add);
        if (BROKEN.equals(filter.state())) {
            terms.add(LinkTerms.MONITORED);
            conditions.add(health.get().broken());
        } else if (filter.state() != null) {
            LinkState state = Choices.parse("state", filter.state(), LinkState.values(), BROKEN);
            if (state == LinkState.RECYCLED) {
                return new Criteria(true, terms, conditions);
            } else if (state != LinkState.ACTIVE) {
                terms.add(LinkTerms.LIMITED);
            }
            conditions.add(isIn(state));
        }
        return new Criteria(false, terms, conditions);
    }

    /** {@link Target#stateAt} in SQL. A subquery, so that a search reads only the rows of the links that it matched. */
    private SqlText isIn(LinkState state) {
        return new SqlText("""
                (SELECT CASE
                    WHEN s.taken_down THEN 'TAKEN_DOWN'
                    WHEN NOT s.enabled THEN 'DISABLED'
                    WHEN s.expires_at <= %1$s THEN 'EXPIRED'
                    WHEN s.starts_at > %1$s THEN 'SCHEDULED'
                    WHEN c.used >= s.max_clicks THEN 'USED_UP'
                    ELSE 'ACTIVE' END
                FROM links s LEFT JOIN link_caps c ON c.link_id = s.id WHERE s.id = l.id) = '%2$s'""".formatted(new SqlText("").value(clock.instant()), state.name()));
    }

    private SqlText matches(String search) {
        String[] words = search.split("(?U)\\s+", MOST_WORDS + 1);
        if (words.length > MOST_WORDS) {
            throw Problem.invalid("q", "A search may have up to " + MOST_WORDS + " words.");
        }
        SqlText condition = new SqlText("TRUE");
        for (String word : words) {
            condition.add(" AND (FALSE");
            SearchText.spellings(word)
                    .forEach(bytes -> condition.add(" OR LOCATE(").value(bytes).add(", l.search_text)"));
            condition.add(")");
        }
        shortUrls
                .addressMeantBy(search)
                .ifPresent(address -> condition
                        .add(" OR l.id = (SELECT link_id FROM addresses WHERE address = ")
                        .value(address)
                        .add(")"));
        return condition;
    }
}

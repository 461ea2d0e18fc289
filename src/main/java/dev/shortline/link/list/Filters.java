package dev.shortline.link.list;

import dev.shortline.link.LinkChecks;
import dev.shortline.link.LinkHealth;
import dev.shortline.link.LinkTerms;
import dev.shortline.platform.http.Parameters;
import dev.shortline.platform.http.Texts;
import dev.shortline.platform.sql.SqlText;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a request's filter into criteria, or refuses it. */
@Singleton
final class Filters {
    private static final String[] STATES = {
        "active", "scheduled", "expired", "used-up", "disabled", "taken-down", "recycled", "broken"
    };

    private final Searches searches;
    private final Instance<LinkHealth> health;
    private final Clock clock;

    Filters(Searches searches, Instance<LinkHealth> health, Clock clock) {
        this.searches = searches;
        this.health = health;
        this.clock = clock;
    }

    /** A bad filter is thrown at once. */
    Uni<Criteria> criteria(LinkFilter filter) {
        List<String> tags = LinkChecks.tags("tag", filter.tags()).stream()
                .map(tag -> LinkTerms.TAG + tag)
                .toList();
        Criteria criteria = inState(Criteria.of(false, tags), filter.state());
        String search = Texts.optional("q", filter.search(), 2_000);
        return search == null ? Uni.createFrom().item(criteria) : searches.narrow(criteria, search);
    }

    private Criteria inState(Criteria tagged, @Nullable String name) {
        if (name == null) {
            return tagged;
        }
        String state = Parameters.choice("state", name, STATES);
        return switch (state) {
            case "broken" ->
                tagged.withTerm(LinkTerms.MONITORED).and(health.get().broken());
            case "recycled" -> Criteria.of(true, tagged.terms());
            case "active" -> tagged.and(isIn(state));
            case "disabled", "taken-down" -> tagged.withTerm(LinkTerms.STATE + state);
            default -> tagged.withTerm(LinkTerms.STATE + state).and(isIn(state));
        };
    }

    /** {@link Target#stateAt} in SQL. A subquery, so that a search reads only the rows of the links that it matched. */
    private SqlText isIn(String state) {
        return new SqlText("""
                (SELECT CASE
                    WHEN s.taken_down THEN 'taken-down'
                    WHEN NOT s.enabled THEN 'disabled'
                    WHEN s.expires_at <= %1$s THEN 'expired'
                    WHEN s.starts_at > %1$s THEN 'scheduled'
                    WHEN c.used >= s.max_clicks THEN 'used-up'
                    ELSE 'active' END
                FROM links s LEFT JOIN link_caps c ON c.link_id = s.id WHERE s.id = l.id) = '%2$s'""".formatted(new SqlText("").value(clock.instant()), state));
    }
}

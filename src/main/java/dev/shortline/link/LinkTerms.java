package dev.shortline.link;

import dev.shortline.platform.sql.SqlText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes {@code link_terms}, through which a filter finds few links among many without reading the rest. */
public final class LinkTerms {
    /** Followed by a state, other than active and recycled, that the link is in or may come to without an edit. */
    public static final String STATE = "state:";

    public static final String MONITORED = "monitored";

    /** Followed by the tag. */
    public static final String TAG = "tag:";

    private LinkTerms() {}

    /** Appends the statement for links that have no rows yet, unless they need none. */
    static void add(SqlText transaction, List<Link> links) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (Link link : links) {
            of(link).forEach(term ->
                    rows.add(SqlText.row(link.id(), term, link.groupId(), link.recycled(), link.createdAt())));
        }
        if (!rows.isEmpty()) {
            transaction
                    .add(";INSERT INTO link_terms (link_id, term, group_id, recycled, created_at) VALUES ")
                    .rows(rows, row -> row);
        }
    }

    public static void replace(SqlText transaction, List<Link> links) {
        transaction
                .add(";DELETE FROM link_terms WHERE link_id IN ")
                .list(links.stream().map(Link::id).toList());
        add(transaction, links);
    }

    private static List<String> of(Link link) {
        List<String> terms = new ArrayList<>();
        link.labels().tags().forEach(tag -> terms.add(TAG + tag));
        possibleStates(link).forEach(state -> terms.add(STATE + state));
        if (link.content().monitored()) {
            terms.add(MONITORED);
        }
        return terms;
    }

    private static List<String> possibleStates(Link link) {
        Routing routing = link.routing();
        if (link.takenDown() || routing.disabled()) {
            return List.of(link.takenDown() ? "taken-down" : "disabled");
        }
        List<String> states = new ArrayList<>();
        if (routing.startsAt() != null) {
            states.add("scheduled");
        }
        if (routing.expiresAt() != null) {
            states.add("expired");
        }
        if (routing.maxClicks() != null) {
            states.add("used-up");
        }
        return List.copyOf(states);
    }
}

package dev.shortline.link;

import dev.shortline.platform.sql.SqlText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes {@code link_terms}, through which a filter finds few links among many without reading the rest. */
public final class LinkTerms {
    /** Of every link that is, or in time may be, something other than active. */
    public static final String LIMITED = "limited";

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
        if (link.takenDown() || isLimited(link.routing())) {
            terms.add(LIMITED);
        }
        if (link.content().monitored()) {
            terms.add(MONITORED);
        }
        return terms;
    }

    private static boolean isLimited(Routing routing) {
        return routing.disabled()
                || routing.startsAt() != null
                || routing.expiresAt() != null
                || routing.maxClicks() != null;
    }
}

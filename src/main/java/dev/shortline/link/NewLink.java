package dev.shortline.link;

import dev.shortline.platform.sql.NewRow;
import java.util.List;

/**
 * A checked link that is not stored yet.
 *
 * @param alongside rows of other tables, which commit with the link or not at all
 */
record NewLink(Link link, List<NewRow> alongside) {
    /** Redis serves no redirect while it reserves addresses, so each one weighs far more than its text. */
    private static final int ADDRESS_WEIGHT = 1_000;

    /** Roughly its bytes, of which only the free text can be many, and its addresses. */
    int weight() {
        Routing routing = link.routing();
        int rules = routing.rules().isEmpty() ? 0 : routing.rules().toString().length();
        return ADDRESS_WEIGHT * (1 + link.names().aliases().size())
                + routing.url().length()
                + String.valueOf(routing.fallbackUrl()).length()
                + String.valueOf(routing.socialCard()).length()
                + String.valueOf(link.labels().notes()).length()
                + String.valueOf(link.labels().iconUrl()).length()
                + link.labels().tags().toString().length()
                + rules;
    }
}

package dev.shortline.link;

import dev.shortline.platform.sql.NewRow;
import java.util.List;

/**
 * A checked link that is not stored yet.
 *
 * @param alongside rows of other tables, which commit with the link or not at all
 */
record NewLink(Link link, List<NewRow> alongside) {
    /** Roughly its bytes, of which only the free text can be many. */
    int size() {
        Routing routing = link.routing();
        int rules = routing.rules().isEmpty() ? 0 : routing.rules().toString().length();
        return routing.url().length()
                + String.valueOf(routing.fallbackUrl()).length()
                + String.valueOf(routing.socialCard()).length()
                + String.valueOf(link.labels().notes()).length()
                + String.valueOf(link.labels().iconUrl()).length()
                + rules;
    }
}

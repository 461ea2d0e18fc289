package dev.shortline.link;

import dev.shortline.platform.sql.NewRow;
import java.util.List;
import java.util.stream.Stream;

/**
 * A checked link that is not stored yet.
 *
 * @param drawn whether its code was drawn at random
 * @param alongside rows of other tables, which commit with the link or not at all
 */
record NewLink(Link link, boolean drawn, List<NewRow> alongside) {
    /** Redis serves no redirect while it takes in addresses, so each one weighs far more than its text. */
    private static final int ADDRESS_WEIGHT = 1_000;

    /** A drawn code is so rarely taken that asking first would cost more than the odd refusal. */
    Stream<String> chosenAddresses() {
        return link.names().addresses().stream().skip(drawn ? 1 : 0);
    }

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

package dev.shortline.link.list;

import dev.shortline.platform.sql.SqlText;
import java.util.List;

/**
 * What links must be like to be found.
 *
 * @param terms of {@link LinkTerms}, the one likely to be rarest first
 * @param conditions on the table {@code links}, which goes by the name {@code l}
 */
public record Criteria(boolean recycled, List<String> terms, List<SqlText> conditions) {
    public static final Criteria BIN = new Criteria(true, List.of(), List.of());

    /** All of it as one condition on {@code l}. */
    SqlText condition() {
        SqlText all = new SqlText("l.recycled = ").value(recycled);
        terms.forEach(term -> all.add("""
                         AND EXISTS (SELECT 1 FROM link_terms t
                        WHERE t.link_id = l.id AND t.group_id = l.group_id AND t.recycled = l.recycled AND t.term =\s""").value(term).add(")"));
        conditions.forEach(condition -> all.add(" AND (").add(condition).add(")"));
        return all;
    }
}

package dev.shortline.link.list;

import dev.shortline.platform.sql.SqlText;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What links must be like to be found. In SQL a link goes by the name {@code l}, and has the columns that both indexes
 * by group have: {@code id}, {@code group_id}, {@code recycled} and {@code created_at}.
 *
 * @param terms of {@link LinkTerms}, the one likely to be rarest first
 * @param words a condition on {@code search_text}
 */
public record Criteria(
        boolean recycled, List<String> terms, @Nullable SqlText words, List<SqlText> conditions) {
    public static final Criteria BIN = of(true, List.of());

    static Criteria of(boolean recycled, List<String> terms) {
        return new Criteria(recycled, terms, null, List.of());
    }

    Criteria withWords(SqlText condition) {
        return new Criteria(recycled, terms, condition, conditions);
    }

    Criteria withTerm(String term) {
        return new Criteria(recycled, append(terms, term), words, conditions);
    }

    Criteria withTermsIn(Comparator<String> order) {
        return new Criteria(recycled, terms.stream().sorted(order).toList(), words, conditions);
    }

    Criteria and(SqlText condition) {
        return new Criteria(recycled, terms, words, append(conditions, condition));
    }

    /** Whether it may leave few links of many. The state "active" alone does not. */
    boolean isSelective() {
        return recycled || !terms.isEmpty() || words != null;
    }

    /** The part that an index by group decides alone. The links that pass it are looked up for the rest. */
    Criteria lead() {
        return terms.isEmpty() ? new Criteria(recycled, terms, words, List.of()) : of(recycled, terms.subList(0, 1));
    }

    /** The time of creation and the id of the links that pass. It is to be narrowed to some groups. */
    SqlText select() {
        return new SqlText("SELECT STRAIGHT_JOIN l.created_at, l.id FROM ")
                .add(byGroup())
                .add(" WHERE ")
                .add(condition());
    }

    /** The same, of whichever links are found first. */
    SqlText selectAny(Collection<Long> groupIds, long most) {
        return select().add(" AND l.group_id IN ").list(groupIds).add(" LIMIT " + most);
    }

    /** The table {@code l}, read by group and time. */
    SqlText byGroup() {
        return table(terms.isEmpty() ? "links_by_group" : "link_terms_by_group");
    }

    /** The table {@code l}, read by id. */
    SqlText byId() {
        return table("PRIMARY");
    }

    /** What is left to ask of that table. */
    SqlText condition() {
        SqlText all = new SqlText("l.recycled = ").value(recycled);
        terms.stream()
                .skip(1)
                .forEach(term -> all.add(" AND EXISTS (SELECT 1 FROM link_terms t WHERE t.link_id = l.id AND t.term = ")
                        .value(term)
                        .add(")"));
        if (words != null) {
            all.add(terms.isEmpty() ? " AND ((" : " AND EXISTS (SELECT 1 FROM links s WHERE s.id = l.id AND (");
            all.add(words).add("))");
        }
        conditions.forEach(condition -> all.add(" AND (").add(condition).add(")"));
        return all;
    }

    /** The rows of the first term, if there is one: they are far fewer and smaller than those of the links. */
    private SqlText table(String index) {
        if (terms.isEmpty()) {
            return new SqlText("links l FORCE INDEX (" + index + ")");
        }
        return new SqlText("(SELECT link_id AS id, group_id, recycled, created_at FROM link_terms")
                .add(" FORCE INDEX (" + index + ") WHERE term = ")
                .value(terms.getFirst())
                .add(") l");
    }

    private static <T> List<T> append(List<T> items, T last) {
        return Stream.concat(items.stream(), Stream.of(last)).toList();
    }
}

package dev.shortline.link.list;

import dev.shortline.platform.sql.SqlText;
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

    Criteria and(SqlText condition) {
        return new Criteria(recycled, terms, words, append(conditions, condition));
    }

    /** Whether it may leave few links of many. The state "active" alone does not. */
    boolean isSelective() {
        return recycled || !terms.isEmpty() || words != null;
    }

    /** Reads along the index of the first term, or else of the links. More conditions can follow. */
    SqlText select() {
        SqlText select = new SqlText("SELECT STRAIGHT_JOIN l.created_at, l.id FROM ");
        if (terms.isEmpty()) {
            return select.add("links l FORCE INDEX (links_by_group) WHERE ").add(onLinks());
        }
        select.add("""
                (SELECT link_id AS id, group_id, recycled, created_at
                FROM link_terms FORCE INDEX (link_terms_by_group) WHERE term =\s""").value(terms.get(0));
        select.add(") l WHERE ").add(withoutWords(terms.subList(1, terms.size())));
        return words == null
                ? select
                : select.add(" AND EXISTS (SELECT 1 FROM links s WHERE s.id = l.id AND (")
                        .add(words)
                        .add("))");
    }

    /** All of it as one condition, for when {@code l} is the table {@code links}. */
    SqlText onLinks() {
        SqlText all = withoutWords(terms);
        return words == null ? all : all.add(" AND (").add(words).add(")");
    }

    private SqlText withoutWords(List<String> someTerms) {
        SqlText all = new SqlText("l.recycled = ").value(recycled);
        someTerms.forEach(term -> all.add("""
                         AND EXISTS (SELECT 1 FROM link_terms t
                        WHERE t.link_id = l.id AND t.group_id = l.group_id AND t.recycled = l.recycled AND t.term =\s""").value(term).add(")"));
        conditions.forEach(condition -> all.add(" AND (").add(condition).add(")"));
        return all;
    }

    private static <T> List<T> append(List<T> items, T last) {
        return Stream.concat(items.stream(), Stream.of(last)).toList();
    }
}

package dev.shortline.stats.summary;

import static java.util.stream.Collectors.groupingBy;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.Scope;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@code summaries} table. */
public final class SummaryTable {
    private static final int STATEMENT_SPANS = 800;
    private static final int STATEMENT_BYTES = 1 << 20;

    /** A summary of a span's clicks before the cut. */
    record Stored(Span span, long cut, Summary.Packed summary) {}

    record Contents(long rows, long checksum) {}

    private SummaryTable() {}

    public static Uni<Void> delete(Statements sql, Scope scope) {
        return deleteBefore(sql, scope, Quarter.END_OF_TIME);
    }

    /** Deletes the summaries of every span that starts before this time. */
    public static Uni<Void> deleteBefore(Statements sql, long time) {
        return sql.list(
                        row -> row.getInteger(0) == 0 ? Scope.link(row.getLong(1)) : Scope.group(row.getLong(1)),
                        "SELECT DISTINCT kind, scope_id FROM summaries FORCE INDEX (summaries_by_content) WHERE quarter < ?",
                        Quarter.of(time))
                .chain(scopes -> Steps.each(scopes, scope -> deleteBefore(sql, scope, time)));
    }

    private static Uni<Void> deleteBefore(Statements sql, Scope scope, long time) {
        return Steps.deleteAll(
                sql,
                "DELETE FROM summaries WHERE kind = ? AND scope_id = ? AND quarter < ?",
                kind(scope),
                scope.id(),
                Quarter.of(time));
    }

    static Uni<Void> delete(Statements sql, Collection<Span> spans) {
        return Steps.inChunks(
                spans, STATEMENT_SPANS, chunk -> sql.run(new SqlText("DELETE FROM summaries").add(where(chunk))));
    }

    /** Hands over those of the spans that are stored in this detail. They are all of one kind of scope. */
    static Uni<Void> read(Statements sql, Collection<Span> spans, Detail detail, Consumer<Stored> reader) {
        boolean full = detail == Detail.BREAKDOWNS;
        String select =
                "SELECT scope_id, quarters, quarter, cut, clicks, bots, checksum, audience, %s FROM summaries FORCE INDEX (PRIMARY)"
                        .formatted(full ? "breakdowns" : "NULL");
        return Steps.inChunks(
                spans,
                STATEMENT_SPANS,
                chunk -> sql.each(
                        new SqlText(select).add(where(chunk)).add(full ? " AND breakdowns IS NOT NULL" : ""),
                        row -> reader.accept(stored(chunk.getFirst().scope().kind(), row))));
    }

    /** Those of these links or groups that have any summary. */
    public static Uni<List<Long>> summarised(Statements sql, List<Scope> scopes) {
        return sql.list(
                row -> row.getLong(0),
                new SqlText("SELECT DISTINCT scope_id FROM summaries FORCE INDEX (summaries_by_content) WHERE kind = ")
                        .number(kind(scopes.getFirst()))
                        .add(" AND scope_id IN ")
                        .list(scopes.stream().map(Scope::id).toList()));
    }

    static Uni<Map<Span, Contents>> contents(Statements sql, Scope scope) {
        Map<Span, Contents> contents = new HashMap<>();
        SqlText select = new SqlText("""
                SELECT scope_id, quarters, quarter, clicks + bots, checksum FROM summaries FORCE INDEX (summaries_by_content)
                WHERE kind = %d AND scope_id = %d""".formatted(kind(scope), scope.id()));
        return sql.each(
                        select,
                        row -> contents.put(span(scope.kind(), row), new Contents(row.getLong(3), row.getLong(4))))
                .replaceWith(contents);
    }

    static Uni<Void> write(Statements sql, List<Stored> summaries) {
        return Steps.each(
                Steps.chunks(summaries, STATEMENT_BYTES, SummaryTable::bytes),
                chunk -> sql.run(new SqlText("""
                                REPLACE INTO summaries
                                (kind, scope_id, quarters, quarter, cut, clicks, bots, checksum, audience, breakdowns) VALUES""").rows(chunk, SummaryTable::columns)));
    }

    private static SqlText where(List<Span> spans) {
        SqlText where =
                new SqlText(" WHERE kind = ").number(kind(spans.getFirst().scope()));
        String separator = " AND (";
        for (List<Span> alike : spans.stream()
                .collect(groupingBy(span -> new Span(span.scope(), span.quarters(), 0)))
                .values()) {
            where.add(separator)
                    .add("(scope_id = ")
                    .number(alike.getFirst().scope().id());
            where.add(" AND quarters = ").number(alike.getFirst().quarters());
            where.add(" AND quarter IN ")
                    .list(alike.stream().map(Span::quarter).toList())
                    .add(")");
            separator = " OR ";
        }
        return where.add(")");
    }

    private static int kind(Scope scope) {
        return scope.isGroup() ? 1 : 0;
    }

    private static Span span(Scope.Kind kind, Row row) {
        return new Span(new Scope(kind, row.getLong(0)), row.getInteger(1), row.getInteger(2));
    }

    private static Stored stored(Scope.Kind kind, Row row) {

        return new Stored(
                span(kind, row),
                row.getLong(3),
                new Summary.Packed(row.getLong(4), row.getLong(5), row.getLong(6), row.getBuffer(7), row.getBuffer(8)));
    }

    private static long bytes(Stored stored) {
        Buffer breakdowns = stored.summary.breakdowns();
        return (long) stored.summary.audience().length() + (breakdowns == null ? 0 : breakdowns.length());
    }

    private static @Nullable Object[] columns(Stored stored) {
        Span span = stored.span;
        Summary.Packed summary = stored.summary;
        Buffer breakdowns = summary.breakdowns();
        return SqlText.row(
                kind(span.scope()),
                span.scope().id(),
                span.quarters(),
                span.quarter(),
                stored.cut,
                summary.clicks(),
                summary.bots(),
                summary.checksum(),
                summary.audience().getBytes(),
                breakdowns == null ? null : breakdowns.getBytes());
    }
}

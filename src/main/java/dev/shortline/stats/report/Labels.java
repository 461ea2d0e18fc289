package dev.shortline.stats.report;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.table.Dimension;
import dev.shortline.stats.table.Names;
import dev.shortline.stats.table.Terms;
import io.smallrye.mutiny.Uni;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;

/** The words for some keys: terms, and the codes of links. */
record Labels(Names names, Map<Long, String> codes) {
    private static final int STATEMENT_LINKS = 1_000;

    static Uni<Labels> load(Statements sql, Terms terms, Function<Dimension, LongStream> keys) {
        Set<Long> termIds = new HashSet<>();
        for (Dimension dimension : Dimension.values()) {
            if (dimension.isTerm()) {
                keys.apply(dimension).forEach(termIds::add);
            }
        }
        Map<Long, String> codes = new HashMap<>();
        return Steps.inChunks(
                        keys.apply(Dimension.LINK).distinct().boxed().toList(),
                        STATEMENT_LINKS,
                        linkIds -> sql.each(
                                new SqlText("SELECT id, code FROM links WHERE id IN ").list(linkIds),
                                row -> codes.put(row.getLong(0), row.getString(1))))
                .chain(() -> terms.names(sql, termIds))
                .map(names -> new Labels(names, codes));
    }

    String code(long linkId) {
        return codes.getOrDefault(linkId, "");
    }
}

package dev.shortline.platform.sql;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;

/**
 * A row for somebody else's transaction to insert, in one statement with all others for the same table.
 *
 * @param into the table and its columns, such as {@code link_caps (link_id, used)}
 */
public record NewRow(String into, List<?> values) {
    /** Appends one statement for each table. */
    public static SqlText insertAll(SqlText transaction, Collection<NewRow> rows) {
        rows.stream()
                .collect(groupingBy(NewRow::into, TreeMap::new, toList()))
                .forEach((into, same) ->
                        transaction.add(";INSERT INTO " + into + " VALUES ").rows(same, row -> row.values.toArray()));
        return transaction;
    }
}

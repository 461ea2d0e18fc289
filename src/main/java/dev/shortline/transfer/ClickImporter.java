package dev.shortline.transfer;

import dev.shortline.group.Access;
import dev.shortline.ingest.ClickWriter;
import dev.shortline.platform.sql.Sql;
import dev.shortline.transfer.table.Layout;
import dev.shortline.transfer.table.Row;
import dev.shortline.visitor.Visitors;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;

/** Puts together the parts of a click import. */
@Singleton
final class ClickImporter implements Importer<ClickColumn> {
    private final ClickImport.Services services;

    ClickImporter(ClickWriter writer, Visitors visitors, Sql sql, Access access, Clock clock) {
        this.services = new ClickImport.Services(writer, visitors, sql, access, clock);
    }

    @Override
    public Layout<ClickColumn> layout() {
        return ClickColumn.LAYOUT;
    }

    @Override
    public List<ClickColumn> timeColumns() {
        return List.of(ClickColumn.TIME);
    }

    @Override
    public int keys(Row<ClickColumn> row) {
        return 1;
    }

    @Override
    public int batchRows() {
        return 10_000;
    }

    @Override
    public Store<ClickColumn> start(Run run) {
        return new ClickImport(services, run);
    }
}

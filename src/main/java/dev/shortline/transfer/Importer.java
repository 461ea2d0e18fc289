package dev.shortline.transfer;

import dev.shortline.account.Caller;
import dev.shortline.transfer.table.DiskMap;
import dev.shortline.transfer.table.Layout;
import dev.shortline.transfer.table.Row;
import dev.shortline.transfer.table.Times;
import java.util.List;

/** What tells the import of links from that of clicks. */
interface Importer<C extends Enum<C> & Layout.Column> {
    /**
     * What one import works with.
     *
     * @param memory for what must be known of earlier rows
     * @param pulse throws once the import is to stop
     */
    record Run(
            Caller caller, boolean dryRun, Times times, Domains domains, Tally tally, DiskMap memory, Runnable pulse) {}

    interface Store<C extends Enum<C> & Layout.Column> {
        /** May return while the rows are being stored, so that the next are read meanwhile. */
        void take(List<Row<C>> rows);

        /** Waits until all rows so far are stored and tallied. */
        void settle();
    }

    Layout<C> layout();

    List<C> timeColumns();

    /** The most keys that the row will leave in the run's memory. */
    int keys(Row<C> row);

    int batchRows();

    Store<C> start(Run run);
}

package dev.shortline.stats.summary;

import dev.shortline.stats.table.Quarter;
import dev.shortline.stats.table.Scope;
import dev.shortline.stats.table.Slice;

/** The key of a stored summary: whose it is, how many quarters it is long, and which is its first. */
record Span(Scope scope, int quarters, int quarter) {

    static Span of(Slice slice) {
        int first = Quarter.of(slice.from());
        return new Span(slice.scope(), Quarter.of(slice.to()) - first, first);
    }

    long end() {
        return Quarter.start(quarter + quarters);
    }
}

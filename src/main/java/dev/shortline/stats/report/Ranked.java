package dev.shortline.stats.report;

import dev.shortline.stats.report.Report.Breakdowns;
import dev.shortline.stats.report.Report.Share;
import dev.shortline.stats.summary.Summary;
import dev.shortline.stats.summary.Tally;
import dev.shortline.stats.table.Dimension;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;

/** The most clicked keys of each dimension, on their way to becoming a report's breakdowns. */
final class Ranked {
    private static final String OTHER = "other";

    private final List<List<Tally.Entry>> top;
    private final long clicks;

    Ranked(Summary summary, int size) {
        this.top = Arrays.stream(Dimension.values())
                .map(dimension -> summary.tally(dimension).top(size))
                .toList();
        this.clicks = summary.totals().clicks();
    }

    LongStream keys(Dimension dimension) {
        return top.get(dimension.place()).stream().mapToLong(Tally.Entry::key);
    }

    Breakdowns named(Labels labels, boolean withLinks) {
        Function<Dimension, List<Share>> by = dimension -> shares(dimension, labels);
        return new Breakdowns(
                by.apply(Dimension.COUNTRY),
                by.apply(Dimension.REGION),
                by.apply(Dimension.CITY),
                by.apply(Dimension.NETWORK),
                by.apply(Dimension.BROWSER),
                by.apply(Dimension.OS),
                by.apply(Dimension.DEVICE),
                by.apply(Dimension.REFERRER),
                by.apply(Dimension.LANGUAGE),
                by.apply(Dimension.DESTINATION),
                by.apply(Dimension.IP),
                by.apply(Dimension.VISIT),
                by.apply(Dimension.SOURCE),
                withLinks ? by.apply(Dimension.LINK) : null);
    }

    private List<Share> shares(Dimension dimension, Labels labels) {
        List<Share> shares = new ArrayList<>();
        long rest = clicks;
        for (Tally.Entry entry : top.get(dimension.place())) {
            String label = dimension == Dimension.LINK ? labels.code(entry.key()) : null;
            shares.add(new Share(labels.names().of(dimension, entry.key()), entry.clicks(), label));
            rest -= entry.clicks();
        }
        if (rest > 0) {
            shares.add(new Share(OTHER, rest, null));
        }
        return shares;
    }
}

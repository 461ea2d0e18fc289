package dev.shortline.stats.summary;

/** Clicks, visitors and addresses count people only. */
public record Totals(long clicks, long visitors, long ips, long bots) {
    public static final Totals NONE = new Totals(0, 0, 0, 0);
}

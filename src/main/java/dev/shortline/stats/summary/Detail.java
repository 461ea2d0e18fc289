package dev.shortline.stats.summary;

/** How much a {@link Summary} holds. */
public enum Detail {
    /** Clicks, visitors and addresses. */
    AUDIENCE,
    /** Those and a tally for each dimension. */
    BREAKDOWNS
}

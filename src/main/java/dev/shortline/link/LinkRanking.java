package dev.shortline.link;

import dev.shortline.platform.sql.SqlText;

/** The figures that links are sorted by, which the package that keeps statistics knows. */
public interface LinkRanking {
    /** Today is that of the group's owner. */
    enum Figure {
        TOTAL_CLICKS,
        TOTAL_VISITORS,
        TOTAL_IPS,
        TODAY_CLICKS,
        TODAY_VISITORS,
        TODAY_IPS
    }

    /**
     * A derived table of {@code link_id}, {@code group_id} and {@code figure}, of the links whose figure is above zero.
     * It is indexed by link, and by group and figure, and trails the clicks by about a second.
     */
    SqlText table(Figure by);
}

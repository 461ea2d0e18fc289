package dev.shortline.link;

import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.sql.SqlText;
import io.smallrye.mutiny.Uni;
import java.util.Collection;

/** Sorts links by their figures, which the package that keeps statistics knows. */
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
     * The ids of one page of these groups' links: highest figure first, and at the end those where it is zero, newest
     * first. The order trails the clicks by about a second.
     *
     * @param filter a condition on the table {@code links}, which goes by the name {@code l}
     */
    Uni<Page<Long>> page(Figure by, Collection<Long> groupIds, SqlText filter, Paging paging);
}

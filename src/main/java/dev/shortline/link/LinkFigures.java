package dev.shortline.link;

import io.smallrye.mutiny.Uni;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Map;

/** What links need to read from the package that keeps statistics, which lies above this one. */
public interface LinkFigures {
    /** A link without clicks may be left out. */
    Uni<Map<Long, Figures>> of(Collection<Long> linkIds, ZoneId zone);
}

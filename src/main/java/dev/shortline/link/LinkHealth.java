package dev.shortline.link;

import dev.shortline.platform.sql.SqlText;
import io.smallrye.mutiny.Uni;
import java.util.Collection;
import java.util.Map;

/** What links need to read from the package that checks their destinations, which lies above this one. */
public interface LinkHealth {
    /** A link that has not been checked yet is left out. */
    Uni<Map<Long, Health>> of(Collection<Long> linkIds);

    /** The condition that a link is broken, on the table {@code links}, which goes by the name {@code l}. */
    SqlText broken();
}

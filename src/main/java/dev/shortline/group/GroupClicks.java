package dev.shortline.group;

import io.smallrye.mutiny.Uni;
import java.util.Collection;
import java.util.Map;

/** What groups need of the package that keeps statistics, which lies above this one. */
public interface GroupClicks {

    /** How many clicks by people each group has had. A group with none may be left out. */
    Uni<Map<Long, Long>> count(Collection<Long> groupIds);

    /** Drops what is still kept about a deleted group, whose links have all left with their counts. */
    Uni<Void> forget(long groupId);
}

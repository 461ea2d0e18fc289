package dev.shortline.group;

import dev.shortline.account.Caller;
import io.smallrye.mutiny.Uni;
import java.util.Collection;
import java.util.Map;

/** What groups need of the package that keeps links, which lies above this one. */
public interface GroupLinks {

    /** How many links each group has outside the bin. A group with none may be left out. */
    Uni<Map<Long, Long>> count(Collection<Long> groupIds);

    /**
     * Moves every link of a group that is about to be deleted, those in the bin included, to another group of the same
     * owner. It takes the groups' write lock itself, and is called again if a link arrives meanwhile.
     *
     * @param recycle whether the links also go to the bin
     */
    Uni<Void> moveAll(Caller owner, long fromGroupId, long toGroupId, boolean recycle);
}

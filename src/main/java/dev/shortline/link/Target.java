package dev.shortline.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;

/** A link as the redirect needs it, and as Redis holds it. */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record Target(long linkId, Routing routing, boolean recycled, boolean takenDown) {

    /** Judged on each request, so no cache entry outlives an expiry. Only MySQL knows whether a cap is used up. */
    public LinkState stateAt(Instant now) {
        if (recycled) {
            return LinkState.RECYCLED;
        } else if (takenDown) {
            return LinkState.TAKEN_DOWN;
        } else if (routing.disabled()) {
            return LinkState.DISABLED;
        } else if (routing.expiresAt() != null && !now.isBefore(routing.expiresAt())) {
            return LinkState.EXPIRED;
        }
        return routing.startsAt() != null && now.isBefore(routing.startsAt()) ? LinkState.SCHEDULED : LinkState.ACTIVE;
    }
}

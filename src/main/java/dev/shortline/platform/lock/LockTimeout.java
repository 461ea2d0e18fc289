package dev.shortline.platform.lock;

import dev.shortline.platform.Unavailable;

/** Others held the lock, or stood before us, for the whole of the claim's patience. An API caller sees 503. */
public final class LockTimeout extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LockTimeout(Claim claim) {
        super("The lock was not free within " + claim.patience().toMillis() + " ms", Unavailable.overloaded());
    }
}

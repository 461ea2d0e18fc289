package dev.shortline.transfer;

import dev.shortline.platform.Room;
import dev.shortline.platform.http.Problem;
import java.time.Duration;

/** Room for a few long jobs of one kind, of which no account gets more than its share. */
final class Slots {
    private static final Duration TRY_AGAIN = Duration.ofSeconds(5);

    private final String job;
    private final Room room;

    Slots(String job, int total, int share) {
        this.job = job;
        this.room = new Room(total, share);
    }

    /** An account that has its share must wait for its own job, whatever the others do, so it is told that first. */
    synchronized void take(long accountId) {
        if (room.holdsShare(accountId)) {
            throw Problem.tooManyRequests("Another " + job + " of yours is running. Wait for it to end.", TRY_AGAIN);
        } else if (!room.take(accountId, 1)) {
            throw Problem.unavailable("The server is busy with other " + job + "s. Try again shortly.");
        }
    }

    void giveBack(long accountId) {
        room.giveBack(accountId, 1);
    }
}

package dev.shortline.transfer;

import dev.shortline.platform.http.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Room for a few long jobs of one kind, of which no account gets more than its share. */
final class Slots {
    private static final Duration TRY_AGAIN = Duration.ofSeconds(5);

    private final String job;
    private final int total;
    private final int share;
    private final List<Long> accounts = new ArrayList<>();

    Slots(String job, int total, int share) {
        this.job = job;
        this.total = total;
        this.share = share;
    }

    synchronized void take(long accountId) {
        if (Collections.frequency(accounts, accountId) >= share) {
            throw Problem.tooManyRequests("Another " + job + " of yours is running. Wait for it to end.", TRY_AGAIN);
        } else if (accounts.size() >= total) {
            throw Problem.unavailable("The server is busy with other " + job + "s. Try again shortly.");
        }
        accounts.add(accountId);
    }

    synchronized void giveBack(long accountId) {
        accounts.remove(Long.valueOf(accountId));
    }
}

package dev.shortline.faults;

import dev.shortline.faults.Ledger.Link;
import dev.shortline.faults.Ledger.Visit;
import dev.shortline.faults.Wire.Request;
import dev.shortline.testing.Browser;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Visits links, each time from a new address, and notes every visit in the ledger. */
final class Visitors {
    /** In the place of a location, for a visitor who did not wait for one. */
    static final String HUNG_UP = "(hung up)";

    /** The newest links are still being edited, and the next ones have just outlived any excuse for being stale. */
    private static final List<Integer> HORIZONS = List.of(6, 6, 6, 80, 80, Integer.MAX_VALUE);

    private final Clients clients;
    private final Ledger ledger;
    private final AtomicInteger visits = new AtomicInteger();
    private final Set<Link> avoided = ConcurrentHashMap.newKeySet();

    Visitors(Clients clients) {
        this.clients = clients;
        this.ledger = clients.ledger();
    }

    static boolean hungUp(Visit visit) {
        return visit.location().equals(HUNG_UP);
    }

    static Request request(Link link, String address) {
        return Request.get("/" + link.code(), Map.of("User-Agent", Browser.FIREFOX, "X-Forwarded-For", address));
    }

    Link landmark() {
        return ledger.links.get(Ledger.LANDMARK);
    }

    Link choose(Random random) {
        int pick = random.nextInt(HORIZONS.size() + 1);
        int links = ledger.links.size();
        Link link = pick == HORIZONS.size()
                ? landmark()
                : ledger.links.get(links - 1 - random.nextInt(Math.min(links, HORIZONS.get(pick))));
        return avoided.contains(link) ? landmark() : link;
    }

    /** From now on the link is visited only on purpose. */
    void avoid(Link link) {
        avoided.add(link);
    }

    void visit(int replica, Link link) {
        String address = newAddress();
        Clients.Answer answer = clients.ask(replica, request(link, address));
        String location = String.valueOf(answer.reply().headers().get("Location"));
        ledger.visits.add(new Visit(address, link.number(), location.intern(), answer.exchange()));
    }

    void visitEverywhere(Link link) {
        for (int replica = 0; replica < clients.replicas(); replica++) {
            visit(replica, link);
        }
    }

    String newAddress() {
        int number = visits.incrementAndGet();
        return "10.%d.%d.%d".formatted(number >> 16, (number >> 8) & 0xff, number & 0xff);
    }
}

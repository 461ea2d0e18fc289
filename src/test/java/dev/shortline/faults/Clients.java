package dev.shortline.faults;

import dev.shortline.faults.Wire.Reply;
import dev.shortline.faults.Wire.Request;
import java.util.List;

/** Sends a request to one of the replicas, and times it on the ledger's clock. */
record Clients(Wire wire, Ledger ledger, List<Integer> ports) {

    record Answer(Exchange exchange, Reply reply) {}

    Answer ask(int replica, Request request) {
        long start = ledger.now();
        Reply reply = wire.ask(ports.get(replica), request);
        return new Answer(new Exchange(replica, start, ledger.now(), reply.status()), reply);
    }

    int replicas() {
        return ports.size();
    }
}

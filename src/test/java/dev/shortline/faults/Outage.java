package dev.shortline.faults;

/**
 * A time when something was away.
 *
 * @param replica whom it touched, or {@link #ALL}
 * @param until when it could be reached again
 * @param noticed when the replicas had seen that
 */
record Outage(Of what, int replica, long from, long until, long noticed) {
    static final int ALL = -1;

    enum Of {
        MYSQL,
        REDIS,
        KAFKA,
        REPLICA,
        JOURNAL_ROOM
    }

    boolean overlaps(Exchange exchange) {
        return exchange.end() >= from && exchange.start() <= noticed;
    }

    boolean touches(Exchange exchange) {
        return overlaps(exchange) && (replica == ALL || replica == exchange.replica());
    }
}

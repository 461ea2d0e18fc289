package dev.shortline.link;

import dev.shortline.platform.sql.SqlText;
import java.util.List;

/** Lets a higher package store something of its own in the very transaction that changes links. */
public interface LinkListener {
    enum Event {
        CREATED,
        CHANGED,
        RECYCLED,
        USED_UP,
        PURGED
    }

    /**
     * Appends statements, each starting with a semicolon, that run after the change and before its commit. They are
     * text so that they cost no round trip.
     *
     * @param links as they are after the change, or as they last were; never empty
     */
    void append(SqlText transaction, Event event, List<Link> links);
}

package dev.shortline.link;

import dev.shortline.platform.sql.SqlText;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.List;

/** Tells every {@link LinkListener}. */
@Singleton
public final class LinkEvents {
    private final List<LinkListener> listeners;

    LinkEvents(@All List<LinkListener> listeners) {
        this.listeners = listeners;
    }

    public SqlText append(SqlText transaction, LinkListener.Event event, List<Link> links) {
        if (!links.isEmpty()) {
            listeners.forEach(listener -> listener.append(transaction, event, links));
        }
        return transaction;
    }
}

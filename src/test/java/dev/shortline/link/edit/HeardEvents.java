package dev.shortline.link.edit;

import dev.shortline.link.Link;
import dev.shortline.link.LinkListener;
import dev.shortline.platform.sql.SqlText;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Remembers the events of links that have the title {@link #TITLE}. */
@Singleton
final class HeardEvents implements LinkListener {
    static final String TITLE = "Listened to";

    private final List<String> heard = new CopyOnWriteArrayList<>();

    @Override
    public void append(SqlText transaction, Event event, List<Link> links) {
        links.stream()
                .filter(link -> TITLE.equals(link.labels().title()))
                .forEach(link -> heard.add(event + " " + link.version()));
    }

    List<String> heard() {
        return heard;
    }
}

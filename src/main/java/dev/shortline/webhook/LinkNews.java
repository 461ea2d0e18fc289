package dev.shortline.webhook;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortline.link.Health;
import dev.shortline.link.Link;
import dev.shortline.link.LinkListener;
import dev.shortline.link.LinkViews;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import dev.shortline.preview.CheckListener;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Function;

/** Turns what happens to links into events. */
@Singleton
final class LinkNews implements LinkListener, CheckListener {
    /** These change without an edit, so an event cannot say what they were. */
    private static final List<String> LIVE_FIELDS = List.of("state", "total", "today", "health");

    /** MySQL plans a union of many rows slowly. */
    private static final int EVENTS_PER_STATEMENT = 50;

    private final Audience audience;
    private final Outbox outbox;
    private final LinkViews views;
    private final ObjectMapper json;

    LinkNews(Audience audience, Outbox outbox, LinkViews views, ObjectMapper json) {
        this.audience = audience;
        this.outbox = outbox;
        this.views = views;
        this.json = json;
    }

    @Override
    public void append(SqlText transaction, Event event, List<Link> links) {
        switch (event) {
            case CREATED -> append(transaction, EventType.CREATED, links, this::describe);
            case CHANGED -> append(transaction, EventType.CHANGED, links, this::describe);
            case RECYCLED -> append(transaction, EventType.RECYCLED, links, this::describe);
            case USED_UP -> append(transaction, EventType.USED_UP, links, this::describe);
            default -> {}
        }
    }

    @Override
    public void append(SqlText transaction, Link link, Health health) {
        EventType type = health.broken() ? EventType.BROKEN : EventType.RECOVERED;
        append(transaction, type, List.of(link), same -> describe(link).putPOJO("health", health));
    }

    private void append(SqlText transaction, EventType type, List<Link> links, Function<Link, ObjectNode> data) {
        List<Outbox.Event> events = audience.mayHear(type, links).stream()
                .map(link -> new Outbox.Event(link.groupId(), data.apply(link)))
                .toList();
        Steps.chunks(events, EVENTS_PER_STATEMENT, event -> 1)
                .forEach(chunk -> transaction.add(";").add(outbox.insert(type, chunk)));
    }

    /** Starts from the API's view, which has no password hash. */
    private ObjectNode describe(Link link) {
        ObjectNode view = json.valueToTree(views.ofNew(link));
        return view.remove(LIVE_FIELDS).put("version", link.version());
    }
}

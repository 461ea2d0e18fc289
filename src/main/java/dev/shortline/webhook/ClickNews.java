package dev.shortline.webhook;

import dev.shortline.link.Code;
import dev.shortline.link.Names;
import dev.shortline.link.ShortUrls;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import dev.shortline.stats.ClickListener;
import dev.shortline.stats.EnrichedClick;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns stored clicks into events, each with up to a hundred clicks of one group. */
@Singleton
final class ClickNews implements ClickListener {
    private static final int CLICKS_PER_EVENT = 100;
    private static final int EVENTS_PER_STATEMENT = 10;

    /** A click with a longer destination than this takes the room of several. */
    private static final int USUAL_DESTINATION = 500;

    private final Outbox outbox;
    private final ShortUrls shortUrls;

    ClickNews(Outbox outbox, ShortUrls shortUrls) {
        this.outbox = outbox;
        this.shortUrls = shortUrls;
    }

    @Override
    public Uni<Void> stored(Statements tx, Set<Long> groupIds, LongFunction<List<EnrichedClick>> clicksOf) {
        SqlText heard = new SqlText("SELECT DISTINCT m.group_id FROM " + Audience.LISTENERS + "WHERE w.events & ")
                .number(EventType.CLICKED.bit())
                .add(" AND m.group_id IN ")
                .list(groupIds);
        return tx.list(row -> row.getLong(0), heard)
                .map(groups -> groups.stream()
                        .flatMap(group -> batches(group, clicksOf.apply(group)))
                        .toList())
                .chain(batches -> Steps.inChunks(batches, EVENTS_PER_STATEMENT, chunk -> store(tx, chunk)));
    }

    private record Batch(long groupId, List<EnrichedClick> clicks) {}

    private static Stream<Batch> batches(long groupId, List<EnrichedClick> clicks) {
        return Steps.chunks(clicks, CLICKS_PER_EVENT, ClickNews::weight).stream()
                .map(chunk -> new Batch(groupId, chunk));
    }

    private static long weight(EnrichedClick click) {
        return 1L + (click.destination() == null ? 0 : click.destination().length() / USUAL_DESTINATION);
    }

    private Uni<?> store(Statements tx, List<Batch> batches) {
        return shortUrls(tx, batches)
                .map(urls -> batches.stream().map(batch -> event(batch, urls)).toList())
                .chain(events -> tx.run(outbox.insert(EventType.CLICKED, events)));
    }

    private Uni<Map<Long, String>> shortUrls(Statements tx, List<Batch> batches) {
        Set<Long> linkIds = batches.stream()
                .flatMap(batch -> batch.clicks().stream())
                .map(EnrichedClick::linkId)
                .collect(Collectors.toSet());
        Map<Long, String> urls = new HashMap<>();
        return tx.each(
                        new SqlText("SELECT id, domain, code FROM links WHERE id IN ").list(linkIds),
                        row -> urls.put(row.getLong("id"), shortUrl(row)))
                .replaceWith(urls);
    }

    private String shortUrl(Row link) {
        return shortUrls.of(new Names(link.getString("domain"), new Code(link.getString("code")), List.of()));
    }

    private static Outbox.Event event(Batch batch, Map<Long, String> shortUrls) {
        List<ClickNotice> clicks = batch.clicks().stream()
                .map(click -> ClickNotice.of(click, shortUrls.get(click.linkId())))
                .toList();
        return new Outbox.Event(batch.groupId(), Map.of("groupId", Long.toString(batch.groupId()), "clicks", clicks));
    }
}

package dev.shortline.link;

import dev.shortline.platform.http.ETags;
import dev.shortline.platform.sql.Sql;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Joins links with their figures and state, for the API. */
@Singleton
public final class LinkViews {
    private final LinkFigures figures;
    private final LinkHealth health;
    private final ShortUrls shortUrls;
    private final Sql sql;
    private final Clock clock;

    LinkViews(LinkFigures figures, LinkHealth health, ShortUrls shortUrls, Sql sql, Clock clock) {
        this.figures = figures;
        this.health = health;
        this.shortUrls = shortUrls;
        this.sql = sql;
        this.clock = clock;
    }

    /** A link that was made just now has no clicks to look up. */
    public LinkView ofNew(Link link) {
        return view(link, Figures.NONE, 0, null);
    }

    /** The link with its ETag. */
    public Uni<RestResponse<LinkView>> answer(Link link, ZoneId zone) {
        return of(List.of(link), zone).map(views -> ETags.ok(views.getFirst(), link.edition()));
    }

    public Uni<List<LinkView>> of(List<Link> links, ZoneId zone) {
        List<Long> monitored = ids(links, link -> link.content().monitored());
        return Uni.combine()
                .all()
                .unis(
                        figures.of(ids(links, link -> true), zone),
                        ClickCaps.used(sql, ids(links, link -> link.routing().maxClicks() != null)),
                        monitored.isEmpty() ? Uni.createFrom().item(Map.<Long, Health>of()) : health.of(monitored))
                .with((counted, used, checked) -> links.stream()
                        .map(link -> view(
                                link,
                                counted.getOrDefault(link.id(), Figures.NONE),
                                used.getOrDefault(link.id(), 0L),
                                checked.get(link.id())))
                        .toList());
    }

    /** The link's writable fields, from which the same link could be made but for its password. */
    public LinkDraft draft(Link link) {
        LinkView shown = ofNew(link);
        return new LinkDraft(
                shown.url(),
                shown.code(),
                shown.domain(),
                shown.aliases(),
                shown.groupId(),
                shown.title(),
                shown.notes(),
                shown.iconUrl(),
                shown.tags(),
                shown.enabled(),
                shown.startsAt(),
                shown.expiresAt(),
                shown.maxClicks(),
                shown.fallbackUrl(),
                null,
                shown.forwardQuery(),
                shown.redirectStatus(),
                shown.rules(),
                shown.socialCard(),
                shown.monitored());
    }

    private static List<Long> ids(List<Link> links, Predicate<Link> wanted) {
        return links.stream().filter(wanted).map(Link::id).toList();
    }

    private LinkState state(Link link, long used) {
        LinkState state = link.target().stateAt(clock.instant());
        Long cap = link.routing().maxClicks();
        return state == LinkState.ACTIVE && cap != null && used >= cap ? LinkState.USED_UP : state;
    }

    private LinkView view(Link link, Figures counted, long used, @Nullable Health checked) {
        Names names = link.names();
        Labels labels = link.labels();
        Routing routing = link.routing();
        return new LinkView(
                Long.toString(link.id()),
                shortUrls.of(names),
                state(link, used),
                routing.url(),
                names.code().text(),
                shortUrls.host(names.domain()),
                names.aliasTexts(shortUrls::host),
                Long.toString(link.groupId()),
                labels.title(),
                labels.notes(),
                labels.iconUrl(),
                labels.tags(),
                !routing.disabled(),
                routing.startsAt(),
                routing.expiresAt(),
                routing.maxClicks(),
                routing.fallbackUrl(),
                routing.passwordHash() != null,
                routing.forwardQuery(),
                routing.redirectStatus(),
                routing.rules(),
                routing.socialCard(),
                link.content().monitored(),
                checked,
                link.createdAt(),
                link.updatedAt(),
                counted.total(),
                counted.today());
    }
}

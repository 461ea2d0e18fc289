package dev.shortline.link;

import dev.shortline.platform.sql.Sql;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;

/** Joins links with their figures and state, for the API. */
@Singleton
public final class LinkViews {
    private final LinkFigures figures;
    private final ShortUrls shortUrls;
    private final Sql sql;
    private final Clock clock;

    LinkViews(LinkFigures figures, ShortUrls shortUrls, Sql sql, Clock clock) {
        this.figures = figures;
        this.shortUrls = shortUrls;
        this.sql = sql;
        this.clock = clock;
    }

    /** A link that was made just now has no clicks to look up. */
    public LinkView ofNew(Link link) {
        return view(link, Figures.NONE, 0);
    }

    public Uni<LinkView> of(Link link, ZoneId zone) {
        return of(List.of(link), zone).map(views -> views.get(0));
    }

    public Uni<List<LinkView>> of(List<Link> links, ZoneId zone) {
        List<Long> capped = links.stream()
                .filter(link -> link.routing().maxClicks() != null)
                .map(Link::id)
                .toList();
        return figures
                .of(links.stream().map(Link::id).toList(), zone)
                .chain(found -> ClickCaps.used(sql, capped).map(used -> views(links, found, used)));
    }

    private List<LinkView> views(List<Link> links, Map<Long, Figures> found, Map<Long, Long> used) {
        return links.stream()
                .map(link -> view(link, found.getOrDefault(link.id(), Figures.NONE), used.getOrDefault(link.id(), 0L)))
                .toList();
    }

    private LinkState state(Link link, long used) {
        LinkState state = link.target().stateAt(clock.instant());
        Long cap = link.routing().maxClicks();
        return state == LinkState.ACTIVE && cap != null && used >= cap ? LinkState.USED_UP : state;
    }

    private LinkView view(Link link, Figures counted, long used) {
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
                names.aliases().stream().map(Code::text).toList(),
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
                link.createdAt(),
                link.updatedAt(),
                counted.total(),
                counted.today());
    }
}

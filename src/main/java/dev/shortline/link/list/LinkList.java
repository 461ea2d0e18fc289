package dev.shortline.link.list;

import dev.shortline.account.Caller;
import dev.shortline.group.Right;
import dev.shortline.link.Link;
import dev.shortline.link.LinkRanking;
import dev.shortline.link.Links;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a caller's links, filtered and sorted. */
@Singleton
final class LinkList {
    private static final String NEWEST = "newest";
    private static final String OLDEST = "oldest";

    private final Scopes scopes;
    private final Filters filters;
    private final Chronology chronology;
    private final LinkRanking ranking;
    private final Links links;

    LinkList(Scopes scopes, Filters filters, Chronology chronology, LinkRanking ranking, Links links) {
        this.scopes = scopes;
        this.filters = filters;
        this.chronology = chronology;
        this.ranking = ranking;
        this.links = links;
    }

    Uni<Page<Link>> page(Caller caller, LinkFilter filter, @Nullable String sort, Paging paging) {
        Criteria criteria = filters.criteria(filter);
        String order = Objects.requireNonNullElse(sort, NEWEST);
        return scopes.of(caller, filter.groupId(), Right.VIEW)
                .chain(groups -> asManyAsFit(some -> ids(order, groups, criteria, some), paging)
                        .chain(ids -> read(ids.items(), groups).map(found -> new Page<>(found, ids.next()))));
    }

    /** Leaves out a link that has moved out of sight since its id was found. */
    Uni<List<Link>> read(List<Long> ids, Set<Long> groups) {
        return links.read(ids)
                .map(found -> found.stream()
                        .filter(link -> groups.contains(link.groupId()))
                        .toList());
    }

    private Uni<Page<Long>> ids(String sort, Set<Long> groups, Criteria criteria, Paging paging) {
        return switch (sort) {
            case NEWEST -> chronology.page(Chronology.Direction.NEWEST_FIRST, groups, criteria, paging);
            case OLDEST -> chronology.page(Chronology.Direction.OLDEST_FIRST, groups, criteria, paging);
            default ->
                ranking.page(
                        Choices.parse("sort", sort, LinkRanking.Figure.values(), NEWEST, OLDEST),
                        groups,
                        criteria.condition(),
                        paging);
        };
    }

    /** A page of very large links is asked for again with a lower limit, which gives it its own cursor. */
    private Uni<Page<Long>> asManyAsFit(Function<Paging, Uni<Page<Long>>> ids, Paging paging) {
        return ids.apply(paging)
                .chain(page -> links.portions(page.items())
                        .chain(portions -> portions.size() > 1
                                ? ids.apply(Paging.of(portions.get(0).ids().size(), paging.cursorText()))
                                : Uni.createFrom().item(page)));
    }
}

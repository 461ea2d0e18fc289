package dev.shortline.link.list;

import dev.shortline.account.Caller;
import dev.shortline.link.Link;
import dev.shortline.link.LinkRanking;
import dev.shortline.link.Links;
import dev.shortline.link.list.Selections.Selection;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Parameters;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a caller's links, filtered and sorted. */
@Singleton
final class LinkList {
    private static final String[] ORDERS = {
        "newest", "oldest", "total-clicks", "total-visitors", "total-ips", "today-clicks", "today-visitors", "today-ips"
    };

    private final Selections selections;
    private final Chronology chronology;
    private final Popularity popularity;
    private final Links links;

    LinkList(Selections selections, Chronology chronology, Popularity popularity, Links links) {
        this.selections = selections;
        this.chronology = chronology;
        this.popularity = popularity;
        this.links = links;
    }

    Uni<Page<Link>> page(Caller caller, LinkFilter filter, @Nullable String sort, Paging paging) {
        String order = Parameters.choice("sort", sort, ORDERS);
        return selections.of(caller, filter).chain(wanted -> page(wanted, order, paging));
    }

    private Uni<Page<Link>> page(Selection wanted, String order, Paging paging) {
        return asManyAsFit(some -> ids(order, wanted.groups(), wanted.criteria(), some), paging)
                .chain(ids -> read(ids.items(), wanted.groups()).map(found -> new Page<>(found, ids.next())));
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
            case "newest" -> chronology.page(Chronology.Direction.NEWEST_FIRST, groups, criteria, paging);
            case "oldest" -> chronology.page(Chronology.Direction.OLDEST_FIRST, groups, criteria, paging);
            default ->
                popularity.page(
                        LinkRanking.Figure.valueOf(sort.toUpperCase(Locale.ROOT).replace('-', '_')),
                        groups,
                        criteria,
                        paging);
        };
    }

    /** A page of very large links is asked for again with a lower limit, which gives it its own cursor. */
    private Uni<Page<Long>> asManyAsFit(Function<Paging, Uni<Page<Long>>> ids, Paging paging) {
        return ids.apply(paging)
                .chain(page -> links.portions(page.items())
                        .chain(portions -> portions.size() > 1
                                ? ids.apply(Paging.of(portions.getFirst().ids().size(), paging.cursorText()))
                                : Uni.createFrom().item(page)));
    }
}

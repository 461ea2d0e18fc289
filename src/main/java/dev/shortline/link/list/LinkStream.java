package dev.shortline.link.list;

import dev.shortline.account.Caller;
import dev.shortline.group.Right;
import dev.shortline.link.Link;
import dev.shortline.link.Links;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** All of a caller's links that pass a filter, oldest first. It reads no further ahead than its subscriber asks. */
@Singleton
public final class LinkStream {
    private final Scopes scopes;
    private final Filters filters;
    private final Census census;
    private final Chronology chronology;
    private final Links links;
    private final LinkList list;

    LinkStream(Scopes scopes, Filters filters, Census census, Chronology chronology, Links links, LinkList list) {
        this.scopes = scopes;
        this.filters = filters;
        this.census = census;
        this.chronology = chronology;
        this.links = links;
        this.list = list;
    }

    /** Each list has up to a thousand links and about two megabytes. */
    public Multi<List<Link>> of(Caller caller, LinkFilter filter) {
        Uni<Criteria> criteria = filters.criteria(filter);
        return scopes.of(caller, filter.groupId(), Right.VIEW)
                .onItem()
                .transformToMulti(groups -> criteria.chain(wanted -> census.rarestFirst(groups, wanted))
                        .onItem()
                        .transformToMulti(wanted -> of(groups, wanted)));
    }

    private Multi<List<Link>> of(Set<Long> groups, Criteria criteria) {
        return chronology
                .all(groups, criteria)
                .onItem()
                .transformToUniAndConcatenate(links::portions)
                .onItem()
                .transformToIterable(portions -> portions)
                .onItem()
                .transformToUniAndConcatenate(portion -> list.read(portion.ids(), groups));
    }
}

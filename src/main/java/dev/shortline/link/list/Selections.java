package dev.shortline.link.list;

import dev.shortline.account.Caller;
import dev.shortline.group.Right;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Set;

/** Turns a caller's filter into the groups to look in, and the criteria in the order that reads least. */
@Singleton
final class Selections {
    record Selection(Set<Long> groups, Criteria criteria) {}

    private final Scopes scopes;
    private final Filters filters;
    private final Census census;

    Selections(Scopes scopes, Filters filters, Census census) {
        this.scopes = scopes;
        this.filters = filters;
        this.census = census;
    }

    Uni<Selection> of(Caller caller, LinkFilter filter) {
        Uni<Criteria> criteria = filters.criteria(filter);
        return scopes.of(caller, filter.groupId(), Right.VIEW)
                .chain(groups -> criteria.chain(wanted -> census.rarestFirst(groups, wanted))
                        .map(ordered -> new Selection(groups, ordered)));
    }
}

package dev.shortline.link.edit;

import dev.shortline.account.Caller;
import dev.shortline.group.Access;
import dev.shortline.group.Membership;
import dev.shortline.group.Right;
import dev.shortline.link.Link;
import dev.shortline.link.Links;
import dev.shortline.platform.http.ETags;
import io.smallrye.mutiny.Uni;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a caller may do to links, as {@link Access} said when the request began. It is asked about the locked row, since
 * a link may have changed groups since it was last read.
 *
 * @param ifMatch the request's {@code If-Match}, which the link must satisfy too
 */
record Rights(
        Caller caller,
        Map<Long, Membership> groups,
        @Nullable String ifMatch) {
    static Uni<Rights> of(Access access, Caller caller, @Nullable String ifMatch) {
        return access.visible(caller)
                .map(groups -> groups.stream().collect(Collectors.toMap(Membership::groupId, member -> member)))
                .map(groups -> new Rights(caller, groups, ifMatch));
    }

    Link require(Link link, Right right) {
        Optional.ofNullable(groups.get(link.groupId()))
                .orElseThrow(Links::missing)
                .require(right);
        ETags.requireMatch(ifMatch, link.edition());
        return link;
    }

    /** An edit that any editor may make. */
    Change editing(UnaryOperator<Link> edit) {
        return Change.of(caller, link -> edit.apply(require(link, Right.EDIT)));
    }

    /** Only its owner takes a link out of a group. */
    Link move(Link link, Membership to) {
        return link.groupId() == to.groupId() ? link : require(link, Right.OWN).inGroup(to.groupId(), to.ownerId());
    }
}

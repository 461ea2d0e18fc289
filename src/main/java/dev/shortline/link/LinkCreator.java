package dev.shortline.link;

import dev.shortline.account.Caller;
import dev.shortline.group.Membership;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.NewRow;
import dev.shortline.platform.sql.SqlErrors;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Creates a link. Concurrent calls share commits, so many links are created by making many calls at once. */
@Singleton
public final class LinkCreator {
    private static final int DRAWS = 5;

    private final LinkChecks checks;
    private final LinkLookups lookups;
    private final LinkInserter inserter;
    private final Ids ids;
    private final Clock clock;
    private final SecureRandom random = new SecureRandom();

    LinkCreator(LinkChecks checks, LinkLookups lookups, LinkInserter inserter, Ids ids, Clock clock) {
        this.checks = checks;
        this.lookups = lookups;
        this.inserter = inserter;
        this.ids = ids;
        this.clock = clock;
    }

    public Uni<Link> create(Caller caller, LinkDraft draft) {
        return create(caller, draft, link -> List.of());
    }

    /** Creates a link in one commit with rows of other tables. */
    public Uni<Link> create(Caller caller, LinkDraft draft, Function<Link, List<NewRow>> alongside) {
        return create(caller, draft, clock.instant(), alongside, draft.code() == null ? DRAWS : 1);
    }

    /** A duplicate that is no taken code may be an id that another replica made too. The second go has new ones. */
    private Uni<Link> create(
            Caller caller, LinkDraft draft, Instant createdAt, Function<Link, List<NewRow>> alongside, int draws) {
        return prepare(caller, draft, createdAt)
                .chain(link -> inserter.insert(new NewLink(link, draft.code() == null, alongside.apply(link))))
                .onFailure(SqlErrors::isDuplicate)
                .retry()
                .atMost(1)
                .onFailure(failure -> draws > 1 && isCodeTaken(failure))
                .recoverWithUni(() -> create(caller, draft, createdAt, alongside, draws - 1));
    }

    /** Stores a link that {@link #prepare} gave, in one commit with rows of other tables. */
    public Uni<Link> store(Link prepared, List<NewRow> alongside) {
        return inserter.insert(new NewLink(prepared, false, alongside));
    }

    /** Every check but whether the codes are free. Nothing is stored. */
    public Uni<Link> prepare(Caller caller, LinkDraft draft, Instant createdAt) {
        return Uni.createFrom()
                .item(() -> checks.checkNew(draft, Code.random(random), createdAt))
                .chain(content -> lookups.group(caller, draft.groupId())
                        .call(() -> lookups.requireDomains(content.names().domains()))
                        .chain(group -> lookups.withPassword(content, draft.password())
                                .map(complete -> link(caller, group, complete, createdAt))));
    }

    private Link link(Caller caller, Membership group, LinkContent content, Instant createdAt) {
        return new Link(
                ids.next(),
                group.groupId(),
                group.ownerId(),
                content,
                false,
                false,
                1,
                caller.accountId(),
                createdAt,
                createdAt);
    }

    private static boolean isCodeTaken(Throwable failure) {
        return failure instanceof Problem problem
                && problem.details().status() == 409
                && problem.details().errors().getFirst().field().equals("code");
    }
}

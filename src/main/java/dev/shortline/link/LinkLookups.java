package dev.shortline.link;

import dev.shortline.account.Caller;
import dev.shortline.account.Passwords;
import dev.shortline.group.Access;
import dev.shortline.group.Membership;
import dev.shortline.group.Right;
import dev.shortline.platform.Futures;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The checks of a draft that take time. A plain link needs none of them. */
@Singleton
public final class LinkLookups {
    private static final int LONGEST_PASSWORD = 200;

    private final Access access;
    private final Directory directory;
    private final Passwords passwords;

    LinkLookups(Access access, Directory directory, Passwords passwords) {
        this.access = access;
        this.directory = directory;
        this.passwords = passwords;
    }

    /** The group that a link is to go into. */
    public Uni<Membership> group(Caller caller, @Nullable String groupId) {
        long id = groupId == null ? caller.defaultGroupId() : Ids.parse(groupId).orElseThrow(LinkLookups::noGroup);
        return access.require(caller, id, Right.EDIT, LinkLookups::noGroup);
    }

    public Uni<Void> requireDomains(Set<String> domains) {
        return domains.isEmpty() ? Uni.createFrom().voidItem() : Steps.each(domains, this::requireDomain);
    }

    private Uni<?> requireDomain(String domain) {
        return Futures.uni(() -> directory.domain(domain))
                .map(found -> found.orElseThrow(() -> Domain.notRegistered(domain)));
    }

    public Uni<LinkContent> withPassword(LinkContent content, @Nullable String password) {
        if (password == null) {
            return Uni.createFrom().item(content);
        } else if (password.isEmpty() || password.length() > LONGEST_PASSWORD) {
            throw Problem.invalid("password", "A password has 1 to 200 characters. Use null for none.");
        }
        return passwords.hash(password).map(content::withPasswordHash);
    }

    public static Problem noGroup() {
        return Problem.of(404, "not-found", "groupId", "There is no such group.");
    }
}

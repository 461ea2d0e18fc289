package dev.shortline.transfer;

import static dev.shortline.transfer.Transfers.await;
import static dev.shortline.transfer.Transfers.awaitOnEventLoop;

import dev.shortline.account.Passwords;
import dev.shortline.group.Groups;
import dev.shortline.group.Membership;
import dev.shortline.group.Role;
import dev.shortline.link.ClickCaps;
import dev.shortline.link.Link;
import dev.shortline.link.LinkContent;
import dev.shortline.link.LinkCreator;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import dev.shortline.platform.sql.NewRow;
import dev.shortline.stats.EarlierClicks;
import dev.shortline.transfer.table.Cells;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gives a checked link what costs time or leaves traces, and so is only for new links: its group and its password. */
final class LinkFinisher {
    private static final int LONGEST_GROUP_NAME = 100;

    record Services(LinkCreator creator, Groups groups, Passwords passwords, EarlierClicks earlier, Clock clock) {}

    private final Services services;
    private final Importer.Run run;
    private final @Nullable Membership chosen;
    private @Nullable String unknowableHash;

    LinkFinisher(Services services, Importer.Run run, @Nullable Membership chosen) {
        this.services = services;
        this.run = run;
        this.chosen = chosen;
    }

    /** Where links go whose rows have no say. */
    Membership usualGroup() {
        return chosen != null ? chosen : own(run.caller().defaultGroupId());
    }

    /** A group that does not exist yet has the id 0. */
    Membership group(LinkRow row, EditableGroups editable) {
        if (!editable.has(usualGroup().groupId())) {
            throw Problem.notFound("group");
        }
        String name = groupName(row);
        return name == null ? usualGroup() : editable.named(name).orElse(own(0));
    }

    /** Waits for the group and the hash. Storing starts when the result is subscribed to. */
    Uni<Link> store(LinkRow row, Link checked, EditableGroups editable) {
        Membership group = existingGroup(row, editable);
        if (run.dryRun()) {
            return Uni.createFrom().item(checked);
        }
        Instant now = services.clock().instant().truncatedTo(ChronoUnit.MILLIS);
        Instant createdAt = Objects.requireNonNullElse(row.createdAt, now);
        LinkContent content = protect(checked.content(), row.protection);
        Link link = new Link(
                checked.id(),
                group.groupId(),
                group.ownerId(),
                content,
                false,
                false,
                1,
                checked.createdBy(),
                createdAt,
                now);
        return services.creator().store(link, earlierClicks(row, link));
    }

    private Membership existingGroup(LinkRow row, EditableGroups editable) {
        Membership group = group(row, editable);
        String name = groupName(row);
        if (group.groupId() != 0 || name == null) {
            return group;
        }
        if (!run.dryRun()) {
            group = own(awaitOnEventLoop(() -> services.groups().create(run.caller(), name)));
            editable.add(name, group);
        }
        run.tally().warn("You had no group " + Cells.quote(name) + ", so the import makes one.");
        return group;
    }

    private @Nullable String groupName(LinkRow row) {
        return chosen != null ? null : Texts.optional("group", row.row.text(LinkColumn.GROUP), LONGEST_GROUP_NAME);
    }

    private Membership own(long groupId) {
        return new Membership(groupId, run.caller().accountId(), Role.OWNER);
    }

    /** A lost password is replaced by one that nobody knows, so that merely enabling the link does not open it. */
    private LinkContent protect(LinkContent content, Protection protection) {
        if (protection.password() != null) {
            return content.withPasswordHash(hash(protection.password()));
        } else if (protection.hash() != null) {
            return content.withPasswordHash(protection.hash());
        } else if (!protection.wanted()) {
            return content;
        }
        if (unknowableHash == null) {
            unknowableHash = hash(UUID.randomUUID().toString());
        }
        return content.withPasswordHash(unknowableHash);
    }

    private String hash(String password) {
        run.pulse().run();
        return await(services.passwords().hash(password));
    }

    private List<NewRow> earlierClicks(LinkRow row, Link link) {
        List<NewRow> alongside = new ArrayList<>();
        if (row.clicks > 0) {
            alongside.add(services.earlier().of(link.id(), link.groupId(), row.clicks));
        }
        if (row.usedClicks > 0 && link.routing().maxClicks() != null) {
            alongside.add(ClickCaps.spent(link.id(), row.usedClicks));
        }
        return alongside;
    }
}

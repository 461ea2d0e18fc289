package dev.shortline.link.edit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.group.Membership;
import dev.shortline.group.Right;
import dev.shortline.link.Figures;
import dev.shortline.link.Link;
import dev.shortline.link.LinkChecks;
import dev.shortline.link.LinkContent;
import dev.shortline.link.LinkDraft;
import dev.shortline.link.LinkFigures;
import dev.shortline.link.LinkLookups;
import dev.shortline.link.LinkViews;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Applies a merge patch to a link. It is tried first on the link as just read, to learn what must be looked up or hashed
 * while no lock is held, and then applied to the locked row.
 */
@Singleton
final class LinkEditor {
    /** What took time to find out. The group is null when the patch names none. */
    private record Findings(
            @Nullable Membership group, @Nullable String passwordHash, long clicks) {}

    private final MergePatch patches;
    private final LinkViews views;
    private final LinkChecks checks;
    private final LinkLookups lookups;
    private final LinkFigures figures;
    private final Changes changes;
    private final LinkWriter writer;
    private final Clock clock;

    LinkEditor(
            MergePatch patches,
            LinkViews views,
            LinkChecks checks,
            LinkLookups lookups,
            LinkFigures figures,
            Changes changes,
            LinkWriter writer,
            Clock clock) {
        this.patches = patches;
        this.views = views;
        this.checks = checks;
        this.lookups = lookups;
        this.figures = figures;
        this.changes = changes;
        this.writer = writer;
        this.clock = clock;
    }

    Uni<Link> edit(Rights rights, Link seen, JsonNode patch) {
        return new Edit(rights, patch)
                .prepare(rights.require(seen, Right.EDIT))
                .chain(change -> writer.one(seen.id(), changes.write(change)));
    }

    private final class Edit {
        private final Rights rights;
        private final JsonNode patch;

        Edit(Rights rights, JsonNode patch) {
            this.rights = rights;
            this.patch = patch;
        }

        Uni<Change> prepare(Link seen) {
            LinkDraft draft = merge(seen);
            LinkContent content = checks.checkEdit(draft, seen.content(), clock.instant());
            Set<String> newDomains = new HashSet<>(content.names().domains());
            newDomains.removeAll(seen.names().domains());
            return Uni.combine()
                    .all()
                    .unis(
                            group(draft),
                            lookups.withPassword(content, draft.password()),
                            clicks(seen),
                            lookups.requireDomains(newDomains))
                    .with((group, hashed, clicks, none) ->
                            change(new Findings(group, hashed.routing().passwordHash(), clicks)));
        }

        private Change change(Findings found) {
            Change change = rights.editing(stored -> apply(stored, found)).afterClicks(found.clicks());
            return found.group() == null
                    ? change
                    : change.movingTo(found.group().groupId());
        }

        private Link apply(Link stored, Findings found) {
            LinkContent content = checks.checkEdit(merge(stored), stored.content(), clock.instant())
                    .withPasswordHash(
                            patch.has("password")
                                    ? found.passwordHash()
                                    : stored.routing().passwordHash());
            return (found.group() == null ? stored : rights.move(stored, found.group())).withContent(content);
        }

        private LinkDraft merge(Link link) {
            return patches.apply(patch, views.draft(link), LinkDraft.class);
        }

        private Uni<@Nullable Membership> group(LinkDraft draft) {
            return patch.has("groupId")
                    ? lookups.group(rights.caller(), Problem.require("groupId", draft.groupId()))
                    : Uni.createFrom().nullItem();
        }

        private Uni<Long> clicks(Link link) {
            return patch.hasNonNull("maxClicks")
                    ? figures.of(List.of(link.id()), rights.caller().zone())
                            .map(found -> found.getOrDefault(link.id(), Figures.NONE)
                                    .total()
                                    .clicks())
                    : Uni.createFrom().item(0L);
        }
    }
}

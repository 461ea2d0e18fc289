package dev.shortline.link.tag;

import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Right;
import dev.shortline.link.LinkChecks;
import dev.shortline.link.edit.Retagging;
import dev.shortline.link.list.Scopes;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/tags")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Tags")
public class TagResource {
    private static final String WHERE = "Every group that you may edit when left out";

    record TagFields(String name) {}

    private final Callers callers;
    private final Scopes scopes;
    private final Tags tags;
    private final Retagging retagging;

    TagResource(Callers callers, Scopes scopes, Tags tags, Retagging retagging) {
        this.callers = callers;
        this.scopes = scopes;
        this.tags = tags;
        this.retagging = retagging;
    }

    @GET
    @Operation(summary = "List tags by name, with their numbers of links")
    public Uni<Page<Tags.TagCount>> listTags(
            @RestQuery @Parameter(description = "Every group that you can see when left out") @Nullable String groupId,
            @RestQuery @Parameter(description = "Part of a name") @Nullable String q,
            @BeanParam Paging paging) {
        return scopes.of(callers.current(), groupId, Right.VIEW)
                .chain(groups -> tags.page(groups, Texts.optional("q", q, 100), paging));
    }

    @PATCH
    @Path("/{name}")
    @Consumes({MediaType.APPLICATION_JSON, MergePatch.MEDIA_TYPE})
    @Operation(summary = "Rename a tag, or merge it into another")
    public Uni<Tags.TagCount> renameTag(
            @RestPath String name,
            @RestQuery @Parameter(description = WHERE) @Nullable String groupId,
            TagFields fields) {
        String newName = LinkChecks.tag("name", Problem.require("name", fields).name());
        return replace(groupId, name, newName).chain(groups -> tags.get(groups, newName));
    }

    @DELETE
    @Path("/{name}")
    @Operation(summary = "Remove a tag from its links")
    public Uni<Void> deleteTag(
            @RestPath String name, @RestQuery @Parameter(description = WHERE) @Nullable String groupId) {
        return replace(groupId, name, null).replaceWithVoid();
    }

    /** Gives the groups in which it looked. */
    private Uni<Set<Long>> replace(@Nullable String groupId, String name, @Nullable String newName) {
        Caller caller = callers.current();
        return scopes.of(caller, groupId, Right.EDIT)
                .call(groups ->
                        retagging.replace(caller, groups, name.strip(), newName).invoke(TagResource::requireAny));
    }

    private static void requireAny(long links) {
        if (links == 0) {
            throw Problem.notFound("tag");
        }
    }
}

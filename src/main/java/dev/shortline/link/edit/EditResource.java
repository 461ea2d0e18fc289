package dev.shortline.link.edit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Access;
import dev.shortline.group.Right;
import dev.shortline.link.Link;
import dev.shortline.link.LinkDraft;
import dev.shortline.link.LinkView;
import dev.shortline.link.LinkViews;
import dev.shortline.link.Links;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Parameters;
import dev.shortline.platform.http.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBodySchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/links")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Links")
public class EditResource {
    record Reversion(
            @Schema(description = "From the link's history") Integer version) {}

    private final Callers callers;
    private final Access access;
    private final Links links;
    private final LinkEditor editor;
    private final Bin bin;
    private final History history;
    private final LinkViews views;

    EditResource(
            Callers callers, Access access, Links links, LinkEditor editor, Bin bin, History history, LinkViews views) {
        this.callers = callers;
        this.access = access;
        this.links = links;
        this.editor = editor;
        this.bin = bin;
        this.history = history;
        this.views = views;
    }

    @PATCH
    @Path("/{id}")
    @Consumes({MediaType.APPLICATION_JSON, MergePatch.MEDIA_TYPE})
    @Operation(summary = "Change a link, or move it to another group")
    public Uni<RestResponse<LinkView>> changeLink(
            @RestPath String id,
            @RestHeader("If-Match") @Nullable String ifMatch,
            @RequestBodySchema(LinkDraft.class) JsonNode patch) {
        return answer(id, ifMatch, (rights, link) -> editor.edit(rights, link, patch));
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Put a link in the bin, or purge one that is there")
    public Uni<Void> deleteLink(
            @RestPath String id,
            @RestHeader("If-Match") @Nullable String ifMatch,
            @RestQuery
                    @Parameter(
                            description = "Removes a recycled link and its statistics for good",
                            schema = @Schema(type = SchemaType.BOOLEAN))
                    @Nullable
                    String purge) {
        return change(callers.current(), id, ifMatch, Parameters.flag("purge", purge) ? bin::purge : bin::recycle)
                .replaceWithVoid();
    }

    @POST
    @Path("/{id}/restore")
    @Operation(summary = "Take a link out of the bin")
    public Uni<RestResponse<LinkView>> restoreLink(
            @RestPath String id, @RestHeader("If-Match") @Nullable String ifMatch) {
        return answer(id, ifMatch, bin::restore);
    }

    @GET
    @Path("/{id}/history")
    @Operation(summary = "List a link's versions, newest first")
    public Uni<Page<Revision>> listRevisions(@RestPath String id, @BeanParam Paging paging) {
        return links.require(callers.current(), id, Right.VIEW).chain(link -> history.page(link, paging));
    }

    @POST
    @Path("/{id}/revert")
    @Operation(
            summary = "Bring back an earlier version of a link",
            description = "Its group, domain, aliases and password stay as they are.")
    public Uni<RestResponse<LinkView>> revertLink(
            @RestPath String id, @RestHeader("If-Match") @Nullable String ifMatch, Reversion wanted) {
        int version =
                Problem.require("version", Problem.require("version", wanted).version());
        return answer(
                id,
                ifMatch,
                (rights, link) -> history.patchBackTo(link, version).chain(patch -> editor.edit(rights, link, patch)));
    }

    private Uni<RestResponse<LinkView>> answer(
            String id, @Nullable String ifMatch, BiFunction<Rights, Link, Uni<Link>> change) {
        Caller caller = callers.current();
        return change(caller, id, ifMatch, change).chain(link -> views.answer(link, caller.zone()));
    }

    private Uni<Link> change(
            Caller caller, String id, @Nullable String ifMatch, BiFunction<Rights, Link, Uni<Link>> change) {
        return links.require(caller, id, Right.EDIT)
                .chain(link -> Rights.of(access, caller, ifMatch).chain(rights -> change.apply(rights, link)));
    }
}

package dev.shortline.link;

import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Right;
import dev.shortline.platform.http.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/links")
@Tag(name = "Links")
@Produces(MediaType.APPLICATION_JSON)
public class LinksResource {
    private final Callers callers;
    private final Links links;
    private final LinkCreator creator;
    private final LinkViews views;

    LinksResource(Callers callers, Links links, LinkCreator creator, LinkViews views) {
        this.callers = callers;
        this.links = links;
        this.creator = creator;
        this.views = views;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Create a link")
    @APIResponseSchema(value = LinkView.class, responseCode = "201")
    public Uni<RestResponse<LinkView>> create(@Nullable LinkDraft draft) {
        return creator.create(callers.current(), Problem.require("url", draft))
                .map(link -> respond(RestResponse.Status.CREATED, link, views.ofNew(link))
                        .header("Location", "/api/v1/links/" + link.id())
                        .build());
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a link, with its figures")
    public Uni<RestResponse<LinkView>> get(String id) {
        Caller caller = callers.current();
        return links.require(caller, id, Right.VIEW)
                .chain(link -> views.of(link, caller.zone())
                        .map(view -> respond(RestResponse.Status.OK, link, view).build()));
    }

    private static RestResponse.ResponseBuilder<LinkView> respond(
            RestResponse.Status status, Link link, LinkView view) {
        return RestResponse.ResponseBuilder.create(status, view).header("ETag", "\"" + link.version() + "\"");
    }
}

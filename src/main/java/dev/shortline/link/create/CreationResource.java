package dev.shortline.link.create;

import dev.shortline.account.Callers;
import dev.shortline.link.Link;
import dev.shortline.link.LinkDraft;
import dev.shortline.link.LinkView;
import dev.shortline.link.LinkViews;
import dev.shortline.platform.http.ETags;
import dev.shortline.platform.http.Problem;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBodySchema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/links")
@Tag(name = "Links")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
public class CreationResource {
    private final Callers callers;
    private final Idempotency creator;
    private final Batches batches;
    private final LinkViews views;

    CreationResource(Callers callers, Idempotency creator, Batches batches, LinkViews views) {
        this.callers = callers;
        this.creator = creator;
        this.batches = batches;
        this.views = views;
    }

    @POST
    @Operation(summary = "Create a link")
    @APIResponseSchema(value = LinkView.class, responseCode = "201")
    public Uni<RestResponse<LinkView>> createLink(
            @RestHeader(IdempotencyKey.HEADER) @Nullable String key, @Nullable LinkDraft draft) {
        return creator.create(callers.current(), IdempotencyKey.parse(key), Problem.require("url", draft))
                .map(this::created);
    }

    @POST
    @Path("/batch")
    @Operation(summary = "Create up to 1,000 links", description = "Gives a link or a problem for each, in order.")
    @APIResponseSchema(value = Batches.BatchResult.class, responseCode = "200")
    public Uni<Buffer> createLinks(
            @RestHeader(IdempotencyKey.HEADER) @Nullable String key,
            @RequestBodySchema(Batches.LinkBatch.class) byte[] body) {
        return batches.create(callers.current(), IdempotencyKey.parse(key), Problem.require("links", body));
    }

    private RestResponse<LinkView> created(Link link) {
        return RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, views.ofNew(link))
                .header("ETag", ETags.of(link.edition()))
                .header("Location", "/api/v1/links/" + link.id())
                .build();
    }
}

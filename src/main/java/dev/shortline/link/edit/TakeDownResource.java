package dev.shortline.link.edit;

import dev.shortline.account.Callers;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/take-downs")
@Tag(name = "Take-downs")
@Produces(MediaType.APPLICATION_JSON)
public class TakeDownResource {
    private final Callers callers;
    private final TakeDowns takeDowns;

    TakeDownResource(Callers callers, TakeDowns takeDowns) {
        this.callers = callers;
        this.takeDowns = takeDowns;
    }

    @POST
    @ResponseStatus(201)
    @APIResponseSchema(value = TakeDowns.TakeDown.class, responseCode = "201")
    @Operation(summary = "Take down anybody's link (admin)")
    public Uni<TakeDowns.TakeDown> takeDownLink(TakeDowns.TakeDownOrder order) {
        return takeDowns.takeDown(callers.admin(), Problem.require("link", order));
    }

    @GET
    @Operation(summary = "List the links that are taken down (admin)")
    public Uni<Page<TakeDowns.TakeDown>> listTakeDowns(@BeanParam Paging paging) {
        callers.admin();
        return takeDowns.page(paging);
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Reverse a take-down (admin)")
    public Uni<Void> reverseTakeDown(@RestPath String id) {
        return takeDowns.reverse(callers.admin(), id);
    }
}

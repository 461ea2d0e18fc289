package dev.shortline.link.edit;

import dev.shortline.account.Callers;
import dev.shortline.group.Access;
import dev.shortline.platform.http.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/links")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Links")
public class BulkResource {
    private final Callers callers;
    private final Access access;
    private final Bulk bulk;

    BulkResource(Callers callers, Access access, Bulk bulk) {
        this.callers = callers;
        this.access = access;
        this.bulk = bulk;
    }

    @POST
    @Path("/bulk")
    @Operation(
            summary = "Move, tag, enable, disable, recycle, restore or purge many links",
            description = "Gives a result for each, in order.")
    public Uni<Bulk.BulkResult> changeLinks(BulkOrder body) {
        BulkOrder order = Problem.require("action", body).checked();
        return Rights.of(access, callers.current(), null).chain(rights -> bulk.run(rights, order));
    }
}

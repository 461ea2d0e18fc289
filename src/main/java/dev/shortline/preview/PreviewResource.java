package dev.shortline.preview;

import dev.shortline.account.Callers;
import dev.shortline.link.Destination;
import dev.shortline.link.Destinations;
import dev.shortline.platform.http.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/previews")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Previews")
public class PreviewResource {

    record PreviewRequest(String url) {}

    private final Callers callers;
    private final Destinations destinations;
    private final Previews previews;

    PreviewResource(Callers callers, Destinations destinations, Previews previews) {
        this.callers = callers;
        this.destinations = destinations;
        this.previews = previews;
    }

    @POST
    @Operation(
            summary = "Fetch a page's title and icon",
            description = "A page that cannot be read is no error: its `detail` says why.")
    public Uni<Preview> preview(PreviewRequest request) {
        Destination page =
                destinations.check("url", Problem.require("url", request).url());
        return previews.of(callers.current().accountId(), page);
    }
}
